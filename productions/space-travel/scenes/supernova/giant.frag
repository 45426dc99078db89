// The dying giant: a few huge convection cells and the smoke that it sheds. Premultiplied.
#include "blast.glsl"
#include "common/smoke.glsl"
#include "common/star.glsl"

// The heat of the surface at `normal`, near 1, and how far it has cracked open there.
vec2 surface_heat(vec3 normal, vec3 eddies, float footprint) {
    float cells = star_granules(2.6 * normal + 0.36 * eddies + 9.0, 0.1 * time);
    float billows = star_granules(9.0 * normal + 1.3 * eddies.yzx, 0.3 * time);
    float froth = noise_fbm(60.0 * normal + 9.0 * eddies, 2) - 0.5;
    // As the core fails, its light breaks out along the lanes between the great cells.
    float fine = 1.0 / (1.0 + 55.0 * footprint); // They widen and dim before they can alias.
    float cracks = exp(-11.0 * fine * cells) + 0.5 * exp(-3.0 * cells - 9.0 * fine * billows);
    float heat = (0.36 + 0.86 * cells * cells) * (0.8 + 0.36 * billows + 0.3 * froth);
    float opened = ease(0.5, -0.3, eddies.x + 1.0 - 1.2 * unrest);
    return vec2(heat * exp2(0.8 * eddies.z), cracks * sqrt(fine) * opened);
}

// The star's radius toward a point of its disc, near 1. The more unstable it is, the less round.
float swollen(vec3 limb, float miss) {
    vec3 heave = limb * min(miss, 1.0) + vec3(0.0, 0.1, 0.22) * time;
    float lobes = noise_value(1.7 * heave) + 0.45 * noise_value(4.3 * heave) - 0.72;
    return 1.0 + (0.1 + 0.07 * unrest + 0.7 * sqrt(collapse)) * lobes * min(miss, 1.0);
}

// Its air is deep, so the pattern is never squeezed flat at the limb as a ball's would be.
vec3 deep_normal(vec3 limb, float miss, vec3 dir) {
    float across = 0.93 * min(miss, 1.04);
    return limb * across - dir * sqrt(1.0 - across * across);
}

// One field stirs the surface and, carried on outward, is the smoke.
vec3 eddies_at(vec3 normal, float miss, vec3 eye) {
    float height = max(miss - 1.0, 0.0);
    vec3 outward = normalize(eye) * (3.2 * log(1.0 + 1.5 * height) - 0.16 * time);
    return smoke(4.5 * normal * (1.0 + 0.25 * height / miss) + outward, 7);
}

float dying() { return ease(0.0, 0.12, collapse); }

// The collapse puts out the surface, while the cracks go from gold to white.
vec3 surface_light(vec3 normal, vec3 eddies, float above, float footprint) {
    float facing = sqrt(saturate(-above * (2.0 + above)));
    vec2 skin = surface_heat(normal, eddies, footprint) * star_limb_darkening(facing);
    float heat = skin.x, cracks = skin.y;
    float warmth =
        heat * (1.0 - 0.55 * unrest * unrest - 0.18 * dying()) + cracks * (1.95 + 0.7 * throb());
    float core = cracks * cracks * 22.0 * collapse;
    return 1.3 * star_glow(warmth * (1.0 + 0.12 * throb())) + vec3(1.0, 0.8, 0.62) * core;
}

// Flames lick up from the limb, and beyond them drifts the smoke. Premultiplied.
vec4 plume_at(vec3 eddies, float height) {
    float reach = (0.05 + 0.06 * unrest) * exp2(5.0 * eddies.x);
    float threads = exp(-9.0 * abs(eddies.y)) * exp2(3.0 * eddies.z);
    float flames = exp(-height / reach) * (0.36 + 0.36 * threads);
    float shed = exp2(4.0 * eddies.x) * (0.5 + threads) / square(1.0 + 2.2 * height);
    vec3 light = star_glow(flames * (1.0 + 0.3 * throb() - 0.4 * dying())) +
                 mix(vec3(0.05, 0.006, 0.004), 0.1 * PULSAR_BLUE, collapse) * shed;
    return vec4(light, 1.0 - exp(-4.0 * shed));
}

// Lengths are in the star's radii.
vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel), eye = camera_eye / star_radius;
    vec3 closest = eye - dir * dot(eye, dir);
    float miss = max(length(closest), 1e-4), footprint = camera_pixel_angle() * length(eye);
    vec3 limb = closest / miss;
    miss /= swollen(limb, miss);

    vec3 normal = deep_normal(limb, miss, dir), eddies = eddies_at(normal, miss, eye);
    float above = miss - 1.0 - (0.07 + 0.07 * unrest) * (eddies.x + eddies.z); // The ragged limb.
    vec3 surface = surface_light(normal, eddies, above, footprint * resolution.y / frame_size.y);
    float outside = ease(-footprint - 0.03, footprint + 0.01, above);
    return mix(vec4(surface, 1.0), plume_at(eddies, max(above, 0.0)), outside);
}
