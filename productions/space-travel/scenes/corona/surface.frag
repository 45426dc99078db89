// The star's surface, premultiplied: its granules and spots, and the flares that break out on it.
#include "flare.glsl"
#include "lib/hit.glsl"
#include "limb.glsl"

uniform sampler2D surface_map;
uniform float surface;

flat in mat3 flare_site;

const float GRANULES_PER_RADIAN = 135.0, GRAIN_PER_RADIAN = 620.0;
const float SHOCK_SPEED = 0.5; // Radians a second.

// Fibrils too fine for the map, which radiate from the spots that the camera comes down to.
float penumbra_fibrils(vec3 normal, float footprint) {
    vec2 p = (normal * region_frame(NEAR_REGION)).xy;
    p.x -= sign(p.x) * REGION_PLACES[NEAR_REGION].w;
    float radius = length(p) + 1e-6;
    vec2 curled = rotate(p / radius, 9.0 * radius);
    float fibrils = noise_value(vec3(curled * 34.0, 130.0 * radius - 0.6 * time)) - 0.5;
    return fibrils * ease(0.05, 0.015, footprint / radius) * ease(0.1, 0.06, radius);
}

// A wave that has run over the surface from `origin` for `seconds`: a bright front, then a trough.
float shock(vec3 normal, vec3 origin, float seconds, float roughness) {
    float width = 0.012 + 0.04 * seconds;
    float behind = (SHOCK_SPEED * seconds - distance(normal, origin)) / width + roughness;
    return ease(-0.5, 0.2, behind) * (1.0 - 0.7 * behind) * exp(-max(behind, 0.0));
}

// The two ribbons where a flare's loops come down.
float flare_ribbons(vec3 normal, float roughness, float footprint) {
    vec2 p = (normal * flare_site).xy;
    vec2 kinks = volume_noise(vec3(4.5 * p, 0.37 * float(flare_notes.count))) - 0.5;
    p.x += 0.012 * kinks.x + 0.004 * roughness - ribbon_bend(p.y);
    float off = (abs(p.x) - ribbon_gap()) / (0.002 + footprint);
    float ends = ease(0.07, 0.0, abs(p.y + 0.012 * sign(p.x)));
    return ends * ease(-0.3, 0.4, kinks.y + 0.3 * roughness) / square(1.0 + off * off);
}

vec3 photosphere(vec3 normal, float facing, float footprint) {
    vec3 magnetism = texture(surface_map, surface_map_uv(normal), -0.8).rgb;
    float boil = star_boil(normal, GRANULES_PER_RADIAN, 1.6 * time, footprint);
    // From close by, the granules have a grain of their own.
    float grain = noise_value(normal * GRAIN_PER_RADIAN + 1.5 * time) - 0.5;
    boil += 0.24 * grain * ease(0.9, 0.3, footprint * GRAIN_PER_RADIAN);
    float heat = 2.5 * magnetism.r * mix(1.0, boil, 0.12 + 0.72 * magnetism.g);
    heat *= 1.0 + 0.85 * magnetism.b * penumbra_fibrils(normal, footprint);

    float roughness = heat - 1.0;
    float ripple = snare * note_pulse(flare_notes, 3.0) *
                   shock(normal, flare_site[2], flare_age(), roughness);
    float quake = eruption_flash() * shock(normal, region_frame(0)[2], erupted, roughness);
    // The gas round a flare catches its light. Between the ribbons it dims, and sets off the loops.
    float from_flare = length_sq(normal - flare_site[2]);
    float lit = flare() * 0.6 / (1.0 + 45.0 * from_flare);
    float sunk = min(1.3 * flare_afterglow(), 1.0) * exp(-150.0 * from_flare);
    heat *= (1.16 + 0.65 * ripple + 1.2 * quake) * (1.0 + lit) * (1.0 - 0.5 * sunk);
    heat *= star_limb_darkening(facing * sqrt(facing));
    return plasma_glow(heat) * surface +
           40.0 * FLARE_GOLD * square(flare()) * flare_ribbons(normal, roughness, footprint);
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
