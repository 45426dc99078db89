// The capital ship's hull: plates at two scales, lit by a low sun, the planet and its own lamps.
#pragma once
#include "capital_space.glsl"
#include "kit/camera.glsl"
#include "lib/lighting.glsl"
#include "lib/shape.glsl"
#include "planet.glsl"

uniform float planet_bounce, reflection, window_lights; // See CAPITAL_PARAMS in capital.h.
uniform Notes bass;
uniform float visibility, night; // See capital_lighting in capital.h.
uniform vec4 flash;

const float DECK_PITCH = 1.3;

uniform sampler2D plating, surroundings;
uniform vec3 sun_direction, planet_light;
uniform mat3 planet_basis;
uniform sampler2DShadow sun_depth;
uniform mat4 sun_matrix; // From the ship to the clip space of that map.
uniform vec2 sun_filter; // The radius of the filter: in ship units, and as a share of the map.

// How much of the sky a point sees, from how far it lies below its surroundings.
float openness(vec3 p, vec3 normal) {
    vec3 probe = p + 0.12 * normal;
    vec4 around = textureLod(surroundings, 0.5 + 0.5 * probe.xz / SHIP_EXTENT.xz, 0.0);
    vec2 sunk = max((p.y > 0.0 ? around.xy : around.zw) - abs(probe.y) + vec2(0.1, 0.2), 0.0);
    vec2 shut = sunk / (sunk + vec2(0.3, 1.2));
    return (1.0 - 0.6 * shut.x) * (1.0 - 0.6 * shut.y);
}

// A shadow is filtered only where a pixel, of width `footprint`, is fine enough to show it.
float sunlit(vec3 p, vec3 normal, float footprint) {
    vec3 place = 0.5 + 0.5 * (sun_matrix * vec4(p + 1.8 * sun_filter.x * normal, 1.0)).xyz;
    float spread = quality == 0 ? 0.0 : saturate(3.0 - 3.0 * footprint / sun_filter.x);
    int taps = spread > 0.0 ? 4 : 1;
    vec2 tap = spread * sun_filter.y * vec2(0.9, 0.4);
    float light = 0.0;
    for (int i = 0; i < taps; i++, tap = vec2(-tap.y, tap.x))
        light += textureLod(sun_depth, vec3(place.xy + tap, place.z - 1e-4), 0.0);
    return light / float(taps) * saturate(12.0 * dot(normal, sun_direction));
}

// The fleet's red chevrons, on the pale armour only.
vec3 livery(vec3 p, float albedo, float blur) {
    float along = p.z + 0.9 * abs(p.x);
    float bow = min(abs(along - 93.0) - 2.5, abs(along - 88.0) - 0.7);
    float band = min(bow, abs(along + 36.0) - 3.5);
    float red = saturate(0.5 - band / (1.5 * blur));
    red *= step(0.495, albedo) * step(abs(p.y), 12.0);
    return mix(albedo * vec3(0.56, 0.6, 0.66), vec3(0.42, 0.07, 0.025), red);
}

// What the planet, the engines and the spine's coils shed on a surface.
vec3 fill_light(vec3 p, vec3 normal) {
    float below = square(0.55 - 0.45 * dot(normal, planet_basis[1]));
    vec3 to_drive = vec3(clamp(p.x, -20.0, 20.0), 0.0, SHIP_STERN - 12.0) - p;
    float drive = 700.0 * max(dot(normal, to_drive), 0.0) / square(length_sq(to_drive) + 60.0);
    float coils = bell(length_sq(vec2(p.x / 3.4, (abs(p.y) - 3.8 + 0.03 * p.z) / 2.8))) * ease(60.0, 50.0, p.z);
    return planet_light * planet_bounce * (0.6 * below + 0.13) +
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
    return 0.5 * ground * planet_light + AMBER * aureole * exp(7.0 * (dot(dir, sun_direction) - 1.0));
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
vec3 flash_light(vec3 sight, vec3 normal) {
    vec3 to_flash = flash.xyz - camera_eye - sight;
    float distance_sq = length_sq(to_flash) + 900.0;
    float lit = max(dot(normal, to_flash) * inversesqrt(distance_sq), 0.0);
    return vec3(0.45, 0.75, 1.4) * lit * flash.w * flash.w / (distance_sq + 0.1 * flash.w * flash.w);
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
                vec3(0.12, 0.045, 0.0) * sunward * sunward;
    float depth = pow(range / visibility, 1.5);
    return mix(light, veil * (1.0 - 0.8 * night), 0.9 * depth / (1.0 + depth));
}

// `p` is in the ship's space, and `sight` is the way to it from the eye.
vec3 hull_light(vec3 p, vec3 facing, vec4 paint, vec3 sight, float heat) {
    float range = length(sight), footprint = range * camera_pixel_angle();
    vec3 to_eye = -sight / range;
    float blur = footprint * inversesqrt(max(dot(facing, to_eye), 0.03));

    // The plating is projected along whichever axis the face is most nearly square to.
    vec3 lean = abs(facing) * vec3(1.0, 1.13, 0.91);
    bool deck = lean.y > max(lean.x, lean.z), flank = lean.x > lean.z;
    vec3 along = deck || flank ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
    vec3 across = deck ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0);
    vec2 uv = vec2(dot(p, along), dot(p, across));
    float lod = log2((quality == 2 ? 0.65 : 0.8) * blur * float(textureSize(plating, 0).x));
    vec4 fine = textureLod(plating, uv / 7.0, lod - log2(7.0));
    vec4 broad = textureLod(plating, uv / 27.0 + 0.37, lod - log2(27.0));

    vec2 slope = 1.1 * (fine.xy - 0.5) + 0.9 * (broad.xy - 0.5);
    vec3 normal = normalize(facing - slope.x * along - slope.y * across);
    float shade = (0.2 + 1.6 * fine.z) * (0.1 + 1.8 * broad.z);
    Material hull = Material(livery(p, paint.x, blur) * shade, 0.26 + 0.5 * broad.z, 0.35);
    float open = openness(p, facing) * clamp(paint.w, 0.4, 1.0);

    vec3 reflected = light_ggx(hull, normal, to_eye, sun_direction);
    reflected *= mix(0.3, 1.0, min(shade, 1.6)) * open / (0.9 + 4.0 * reflected.g); // Glints stay gold.
    float dawn = ease(0.0, 50.0, mix(150.0, -100.0, night) - p.z);
    float sun = dawn * sunlit(p, facing, footprint);
    vec3 light = SUNLIGHT * vec3(1.75, 1.1, 0.6) * sun * reflected;
    float square_on = max(dot(normal, to_eye), 0.2); // A rough hull is no mirror, even edge on.
    float aureole = dawn * mix(0.4, 2.2, ease(10.0, 90.0, range)); // From afar it gilds the edges.
    vec3 mirrored = mirrored_light(reflect(-to_eye, normal), aureole) * fresnel(hull, square_on);
    vec3 fill = fill_light(p, normal) * (1.0 - 0.7 * night) + window_lights * flood_light(p, normal, paint.x) +
                flash_light(sight, normal);
    light += open * (hull.albedo * fill + reflection * shade * mirrored);

    // Street lamps fill the gaps between the buildings. Some quarters are awake, and some dark.
    float awake = saturate(9.0 * broad.z - 3.5) * paint.y * (1.0 - 0.7 * ease(12.0, 24.0, p.y));
    float street = square(square(1.0 - open)) * ease(17.0, 11.0, abs(p.y));
    light += window_lights * AMBER * hull.albedo * street * awake * 2.5;
    vec3 pane = mix(AMBER, vec3(0.7, 0.85, 1.0), step(0.58, broad.z));
    float storey = abs(fract(p.y / DECK_PITCH) - 0.5) * DECK_PITCH; // Windows keep to bands.
    float band = mix(saturate(0.5 + (0.3 - storey) / blur), 0.4, saturate(blur - 0.4));
    light += window_lights * pane * (deck ? 0.0 : 5.0 * fine.w * awake * band);

    // Fresh from the jump, its seams and edges are white hot, and they cool through amber.
    float edges = square(square(saturate(1.3 - 1.25 * open * shade)));
    light += edges * heat * mix(vec3(1.1, 0.3, 0.04), vec3(2.5, 4.0, 7.0), square(heat * heat));
    return behind_haze(light, p, -to_eye, range) + own_light(p, paint.z, shade);
}
