// The dying giant: a few huge convection cells, the smoke that it sheds, and a doomed planet to
// give it scale. Premultiplied.
#include "blast.glsl"
#include "common/smoke.glsl"
#include "common/star.glsl"

const vec3 PLANET = vec3(1.5, 5.0, 26.0);
const float PLANET_RADIUS = 0.3;

// The heat of the surface at `normal`, near 1, and how far it has cracked open there.
vec2 surface_heat(vec3 normal, vec3 eddies) {
    float cells = star_granules(1.9 * normal + 0.33 * eddies + 4.0, 0.1 * time);
    float billows = star_granules(9.0 * normal + 1.3 * eddies.yzx, 0.3 * time);
    float froth = noise_fbm(60.0 * normal + 9.0 * eddies, 2) - 0.5;
    // As the core fails, its light breaks out along the lanes between the great cells.
    float cracks = exp(-14.0 * cells) + 0.5 * exp(-3.0 * cells - 9.0 * billows);
    float heat = (0.27 + 0.8 * cells * cells) * (0.8 + 0.36 * billows + 0.3 * froth);
    float opened = ease(0.5, -0.3, eddies.x + 1.0 - 1.2 * unrest);
    return vec2(heat * exp2(0.8 * eddies.z), cracks * opened);
}

vec4 add_planet(vec4 behind, vec3 dir) {
    vec3 eye = camera_eye - PLANET, closest = (eye - dir * dot(eye, dir)) / PLANET_RADIUS;
    float miss = length(closest), blur = camera_pixel_angle() * length(eye) / PLANET_RADIUS;
    vec3 normal = closest - dir * sqrt(max(1.0 - miss * miss, 0.0));
    float lit = saturate(0.55 - dot(normal, normalize(PLANET))) * (1.0 - collapse);
    return mix(vec4(star_glow(1.2 * lit), 1.0), behind, ease(-blur, blur, miss - 1.0));
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel), eye = camera_eye / star_radius;
    vec3 closest = eye - dir * dot(eye, dir);
    float miss = max(length(closest), 1e-4), footprint = camera_pixel_angle() * length(eye);
    vec3 limb = closest / miss;

    // The more unstable it is, the less round.
    float lumps = noise_value(2.2 * limb + 0.4 * time) - 0.5;
    miss /= 1.0 + (0.02 + 0.05 * unrest) * lumps * square(min(miss, 1.0));
    float facing = sqrt(max(1.0 - miss * miss, 0.0)), height = max(miss - 1.0, 0.0);
    vec3 normal = limb * min(miss, 1.0) - dir * facing;

    // One field stirs the surface and, carried on outward, is the smoke.
    vec3 outward = normalize(eye) * (3.2 * log(1.0 + 1.5 * height) - 0.16 * time);
    vec3 eddies = smoke(4.5 * normal * (1.0 + 0.25 * height / miss) + outward, 7);

    // The collapse puts out the surface, while the cracks go from gold to blue.
    vec2 skin = surface_heat(normal, eddies) * star_limb_darkening(facing);
    float dying = ease(0.0, 0.22, collapse);
    float warmth = skin.x * (1.0 - 0.7 * dying) + skin.y * (1.1 + 0.9 * throb) * (1.0 - dying);
    warmth = mix(0.43 * exp2(1.6 * eddies.x), warmth, ease(0.0, 0.28, facing));
    float core = skin.y * (skin.y + 0.3 * collapse) * (8.0 * dying + 60.0 * collapse);
    vec3 surface = 1.3 * star_glow(warmth * (1.0 + 0.12 * throb)) + SHOCK_BLUE * core;

    float reach = (0.05 + 0.06 * unrest) * exp2(5.0 * eddies.x);
    float threads = exp(-9.0 * abs(eddies.y)) * exp2(3.0 * eddies.z);
    float flames = exp(-height / reach) * (0.45 + 0.3 * threads) + 0.12 * exp(-height / 0.03);
    float shed = exp2(4.0 * eddies.x) * (0.5 + threads) / square(1.0 + 2.2 * height);
    vec3 plume = star_glow(flames * (1.0 + 0.3 * throb - 0.4 * dying)) +
                 mix(vec3(0.05, 0.006, 0.004), 0.25 * PULSAR_BLUE, collapse) * shed;

    float outside = ease(-footprint, footprint + 0.004, miss - 1.0);
    float cover = 1.0 - outside * exp(-4.0 * shed);
    return add_planet(vec4(mix(surface, plume, outside), cover), dir);
}
