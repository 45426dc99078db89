// All that lights a capital ship, and the haze that it is seen through. Points are in its space.
#pragma once
#include "capital_space.glsl"
#include "kit/camera.glsl"
#include "lib/shape.glsl"
#include "planet.glsl"

uniform float planet_bounce, reflection, window_lights; // See CAPITAL_PARAMS in capital.h.
uniform Notes bass;
uniform float visibility, night, tile; // See capital_lighting in capital.h.
uniform vec4 flash;

uniform vec3 sun_direction, planet_light;
uniform mat3 planet_basis;
uniform sampler2DShadow sun_depth;
uniform mat4 sun_matrix; // From the ship to the clip space of that map.
uniform vec3 sun_filter; // See capital_shadows in capital.h.

vec3 shadow_place(vec3 p) { return 0.5 + 0.5 * (sun_matrix * vec4(p, 1.0)).xyz; }

// A shadow is filtered only where a pixel, of width `footprint`, is fine enough to show it.
float sunlit(vec3 p, vec3 normal, float footprint) {
    // Far off, the lookup rises clear of the dressing that is in the map but too small to draw.
    vec3 place = shadow_place(p + max(1.8 * sun_filter.z, 1.2 * footprint) * normal);
    float spread = quality == 0 ? 0.0 : saturate(3.0 - 3.0 * footprint / sun_filter.z);
    int taps = spread > 0.0 ? 4 : 1;
    vec2 tap = spread * vec2(0.9, 0.4);
    float light = 0.0;
    for (int i = 0; i < taps; i++, tap = vec2(-tap.y, tap.x))
        light += textureLod(sun_depth, vec3(place.xy + tap * sun_filter.xy, place.z - 1e-4), 0.0);
    return light / float(taps) * saturate(12.0 * dot(normal, sun_direction));
}

// What the planet, the engines and the spine's coils shed on a surface.
vec3 fill_light(vec3 p, vec3 normal) {
    float below = square(0.55 - 0.45 * dot(normal, planet_basis[1]));
    vec3 to_drive = vec3(clamp(p.x, -20.0, 20.0), 0.0, SHIP_STERN - 12.0) - p;
    float drive = 700.0 * max(dot(normal, to_drive), 0.0) / square(length_sq(to_drive) + 60.0);
    vec2 from_spine = vec2(p.x, abs(p.y) - 3.8 + 0.03 * p.z);
    float coils = bell(length_sq(from_spine / vec2(3.4, 2.8))) * ease(60.0, 50.0, p.z);
    return planet_light * planet_bounce * (0.55 * below + 0.2) +
           DRIVE_BLUE * (thrust() * drive + coils);
}

// Floodlights along the trench throw fans over the armour, the docking bay spills light, and
// the city lights the tower from below.
vec3 flood_light(vec3 p, vec3 normal, float albedo) {
    const float SPACING = 7.0;
    float rise = max(abs(p.y) - 0.012 * (105.0 - p.z), 0.0);
    float aside = SPACING * (fract(p.z / SPACING) - 0.5) / (0.25 + 1.1 * rise);
    float fan = bell(aside * aside) * saturate(6.0 * rise) / (0.3 + rise * rise * (1.0 + rise));
    float bay = bell(length_sq((p - vec3(0.0, -10.0, 4.0)) / vec3(7.0, 5.0, 17.0)));
    float tower = bell(length_sq((p - vec3(0.0, 20.0, -60.0)) / vec3(16.0, 26.0, 22.0))) *
                  square(max(0.35 * normal.z - 0.7 * normal.y + 0.2, 0.0));
    return vec3(1.0, 0.7, 0.42) * 1.1 * fan * step(0.495, albedo) +
           AMBER * (5.0 * bay * (0.12 + ease(-9.4, -8.2, p.y)) + 1.6 * tower * (1.0 - night));
}

// The planet and the sun's aureole, as a dull mirror shows them.
vec3 mirrored_light(vec3 dir, float aureole) {
    float ground = ease(-0.15, -0.55, dot(dir, planet_basis[1]));
    float sunward = exp(11.0 * (dot(dir, sun_direction) - 1.0));
    return 0.5 * ground * planet_light + AMBER * aureole * sunward;
}

// Far off, a dark hull shows against the planet. Against space it needs a rim of sunlight.
vec3 gilding(vec3 normal, vec3 to_eye) {
    float against_space = ease(0.0, 0.06, -dot(to_eye, planet_basis[1]) - LIMB_RISE);
    float grazing = square(1.0 - abs(dot(normal, to_eye)));
    return 0.7 * AMBER * against_space * grazing * ease(-0.3, 0.2, dot(normal, sun_direction));
}

// The glowing sky, caught by the faces that are seen edge on.
vec3 dawn_sheen(vec3 normal, vec3 to_eye) {
    float grazing = square(1.0 - abs(dot(normal, to_eye))), toward = -dot(to_eye, sun_direction);
    float skyward = ease(-0.3, 0.5, dot(normal, planet_basis[1]));
    return dawn * vec3(0.2, 0.06, 0.03) * skyward * grazing * grazing * saturate(toward + 0.7);
}

// The light of a part that glows: see PAINT. Waves run forward through the blue ones.
vec3 own_light(vec3 p, float glow, float shade) {
    const float ENGINE_ROOM = SHIP_STERN + 12.0;
    float wave = square(square(fract(0.5 * beat - p.z / 60.0)));
    float throb = (0.5 + 0.6 * note_pulse(bass, 6.0) + 1.2 * wave) * (0.1 + 0.6 * shade * shade);
    float boil = 0.25 + shade * shade * (0.4 + 0.3 * sin(4.0 * p.z + 9.0 * time));
    return glow > 0.0 ? AMBER * glow * shade
                      : DRIVE_BLUE * -glow * (p.z < ENGINE_ROOM ? boil * thrust() : throb);
}

// The light of another ship's arrival, on a point `sight` from the eye.
vec3 flash_light(vec3 sight, vec3 normal, float reach) {
    vec3 to_flash = flash.xyz - camera_eye - sight;
    float distance_sq = length_sq(to_flash) + 900.0;
    float lit = max(dot(normal, to_flash) * inversesqrt(distance_sq), 0.0);
    float power = square(reach);
    return vec3(0.25, 0.6, 1.5) * lit * lit * power / (distance_sq + 0.1 * power);
}

// A trace of the planet's outermost air is what makes the far end look far: blue, and gold toward
// the sun. The city leaks some of its own, which pools in the streets and glows with their lamps.
vec3 behind_haze(vec3 light, vec3 p, vec3 dir, float range) {
    float deck = 6.0 - 0.035 * p.z;
    float pooled = exp(-0.55 * max(p.y - deck, 0.0)) * ease(17.0, 7.0, abs(p.x)) *
                   ease(-5.0, -2.5, p.y - deck) * ease(70.0, 30.0, p.z);
    vec3 street_glow = vec3(0.025, 0.06, 0.14) + window_lights * vec3(0.06, 0.03, 0.0) * pooled;
    light = mix(light, street_glow, 0.8 * pooled * range / (range + 0.35 * visibility));

    float sunward = 0.02 / (1.02 - dot(dir, sun_direction));
    vec3 veil = vec3(0.012, 0.03, 0.066) * (1.0 + 1.5 * sunward) +
                vec3(0.08, 0.03, 0.0) * sunward * sunward;
    veil += 0.35 * dawn_glow(dot(dir, sun_direction));
    float depth = range / visibility * sqrt(range / visibility);
    float hidden = depth / (1.0 + depth);
    // Red carries farthest, so a far hull keeps its gilt edges.
    return light * (1.0 - vec3(0.55, 0.65, 0.75) * hidden) + veil * hidden * (0.7 - 0.55 * night);
}
