// The star's surface, premultiplied: its granules and spots, and the flares that break out on it.
#include "flare.glsl"
#include "lib/hit.glsl"
#include "limb.glsl"

uniform sampler2D surface_map;
uniform float surface;

flat in mat3 flare_site;

const float GRANULES_PER_RADIAN = 135.0;
const float SHOCK_SPEED = 0.5; // Radians a second.

// Fibrils too fine for the map, which radiate from the spots that the camera comes down to.
float penumbra_fibrils(vec3 normal, float footprint) {
    vec2 p = (normal * region_frame(NEAR_REGION)).xy;
    p.x -= sign(p.x) * REGION_PLACES[NEAR_REGION].w;
    float radius = length(p) + 1e-6;
    float fibrils = noise_value(vec3(p / radius * 34.0, 130.0 * radius - 0.6 * time)) - 0.5;
    return fibrils * ease(0.05, 0.015, footprint / radius) * ease(0.1, 0.06, radius);
}

// A wave that has run over the surface from `origin` for `seconds`: a bright front, then a trough.
float shock(vec3 normal, vec3 origin, float seconds, float roughness) {
    float width = 0.012 + 0.04 * seconds;
    float behind = (SHOCK_SPEED * seconds - distance(normal, origin)) / width + roughness;
    return ease(-0.5, 0.2, behind) * (1.0 - 0.7 * behind) * exp(-max(behind, 0.0));
}

// The two ribbons where a flare's loops come down, which part as they fade.
float flare_ribbons(vec3 normal, float roughness, float footprint) {
    vec2 p = (normal * flare_site).xy;
    vec2 kinks = volume_noise(vec3(4.5 * p, 0.37 * float(flare_notes.count))) - 0.5;
    p.x += 0.35 * p.y + 0.04 * kinks.x + 0.004 * roughness;
    float off = (abs(p.x) - 0.009 - 0.02 * flare_age()) / (0.0018 + footprint);
    float ends = ease(0.07, 0.0, abs(p.y + 0.012 * sign(p.x)));
    return ends * ease(-0.3, 0.4, kinks.y + 0.3 * roughness) / square(1.0 + off * off);
}

vec3 photosphere(vec3 normal, float facing, float footprint) {
    vec3 magnetism = texture(surface_map, surface_map_uv(normal), -0.8).rgb;
    float boil = star_boil(normal, GRANULES_PER_RADIAN, 1.6 * time, footprint);
    float heat = 2.5 * magnetism.r * mix(1.0, boil, 0.15 + 0.85 * magnetism.g);
    heat *= 1.0 + 0.85 * magnetism.b * penumbra_fibrils(normal, footprint);

    float roughness = heat - 1.0;
    float ripple = snare * note_pulse(flare_notes, 3.0) *
                   shock(normal, flare_site[2], flare_age(), roughness);
    float quake = eruption_flash() * shock(normal, region_frame(0)[2], erupted, roughness);
    heat *= (1.08 + ripple + 1.7 * quake) * star_limb_darkening(facing * facing);
    return plasma_glow(heat) * surface +
           30.0 * flare_light() * flare_ribbons(normal, roughness, footprint);
}

void main() {
    vec3 dir = camera_ray(gl_FragCoord.xy);
    Limb limb = limb_under(dir);
    // A ray that misses takes the limb's own point, so that the map's derivatives stay sane.
    vec2 hit = hit_sphere(camera_eye, dir, 1.0);
    vec3 normal = hit.x <= hit.y ? camera_eye + dir * hit.x : limb.foot;
    float facing = saturate(-dot(normal, dir));
    float footprint = camera_pixel_angle() * distance(normal, camera_eye) / sqrt(facing + 0.01);
    frag_color = vec4(photosphere(normal, facing, footprint), 1.0) * limb.disc;
}
