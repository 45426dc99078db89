// The light of dusk: a low sun, a violet sky, the glow of lit cliffs, and the haze between.
#pragma once
#include "lib/maths.glsl"
#include "lib/volume.glsl"

uniform float sun = 1.0;  // [0, 4] Brightness of the sun
uniform float haze = 1.0; // [0, 6] How much the air veils the distance
uniform vec3 sun_direction;
uniform sampler2DShadow land_shadow;
uniform mat4 land_shadow_matrix;

const float GRAIN_METRES = 44.0; // The size of the tiles of fine relief.
const vec3 SKYLIGHT = vec3(0.07, 0.17, 0.5);
const vec3 CLIFF_GLOW = vec3(0.19, 0.08, 0.065);

vec3 sunlight() { return sun * vec3(2.9, 1.5, 0.66); }

// The last light is gold high up and crimson below, and the eye stops down for a full face.
vec3 sunset_on(vec3 p, vec3 dir) {
    float aloft = saturate(p.y / 70.0 - 0.15);
    vec3 full_face = mix(vec3(0.22, 0.16, 0.26), vec3(0.74, 0.68, 0.7), aloft);
    return sunlight() * mix(vec3(1.0), full_face, linearstep(0.8, 0.1, dot(dir, sun_direction)));
}

// From oxblood through orange to cream, as `hue` goes from 0 to 1.
vec3 rock_color(float hue) {
    vec3 red = mix(vec3(0.42, 0.1, 0.075), vec3(0.56, 0.22, 0.11), saturate(2.0 * hue));
    return mix(red, vec3(0.64, 0.46, 0.34), saturate(2.0 * hue - 1.0));
}

// A point in the shadow maps: texture coordinates and depth.
vec3 shadow_place(vec3 p) { return 0.5 + 0.5 * (land_shadow_matrix * vec4(p, 1.0)).xyz; }

// 1 in the sun and 0 in the land's shadow. Beyond the map all is lit.
float sunlit(vec3 p) {
    vec3 place = shadow_place(p), from_middle = abs(place - 0.5);
    float outside = linearstep(0.47, 0.5, max(from_middle.x, max(from_middle.y, from_middle.z)));
    return max(textureLod(land_shadow, place, 0.0), outside);
}

// What reaches a surface from all but the sun itself. Less sky is seen from deep in the canyon.
vec3 ambient_light(vec3 p, vec3 normal) {
    float depth = mix(0.62, 1.0, saturate(p.y / 120.0)), sunward = dot(normal.xz, sun_direction.xz);
    return SKYLIGHT * depth * max(0.45 + 0.55 * normal.y + 0.15 * sunward, 0.0) +
           CLIFF_GLOW * sun * (0.5 - 0.4 * sunward) * (0.65 - 0.25 * normal.y);
}

// The colour of the horizon in a direction, which is also what far things fade to.
vec3 horizon_light(vec3 dir) {
    float toward = 0.5 + 0.5 * dot(dir, sun_direction), wide = square(square(toward));
    float near = square(square(square(wide)));
    return vec3(0.15, 0.07, 0.15) +
           sun * (vec3(0.66, 0.13, -0.09) * wide + vec3(0.5, 0.25, 0.02) * near);
}

vec3 through_haze(vec3 light, vec3 dir, float away) {
    float depth = away * haze / 3000.0, veil = 1.0 - exp(-depth * depth / (depth + 0.15));
    // Near air lies in the land's shadow, and is blue.
    return mix(light, mix(vec3(0.035, 0.06, 0.2), horizon_light(dir), sqrt(veil)), veil);
}
