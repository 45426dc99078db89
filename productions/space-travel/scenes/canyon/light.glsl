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
const vec3 SAND = vec3(0.46, 0.22, 0.12);
const vec3 SUNLIGHT = vec3(3.6, 1.95, 0.8);
const vec3 SKYLIGHT = vec3(0.085, 0.16, 0.42);
const vec3 CLIFF_GLOW = vec3(0.2, 0.075, 0.05);

vec3 shadow_place(vec3 p) { return 0.5 + 0.5 * (land_shadow_matrix * vec4(p, 1.0)).xyz; }

// 1 in the sun and 0 in the land's shadow. Beyond the map all is lit.
float sunlit_at(vec3 place) {
    vec3 from_middle = abs(place - 0.5);
    float outside = ease(0.47, 0.5, max(from_middle.x, max(from_middle.y, from_middle.z)));
    return max(textureLod(land_shadow, place, 0.0), outside);
}

float sunlit(vec3 p) { return sunlit_at(shadow_place(p)); }

// What reaches a surface from all but the sun itself. Less sky is seen from deep in the canyon.
vec3 ambient_light(vec3 p, vec3 normal) {
    float depth = mix(0.6, 1.0, saturate(p.y / 120.0)), sunward = dot(normal.xz, sun_direction.xz);
    return SKYLIGHT * depth * (0.55 + 0.45 * normal.y) +
           CLIFF_GLOW * sun * (0.55 - 0.3 * sunward) * (0.65 - 0.45 * normal.y);
}

// The colour of the horizon in a direction, which is also what far things fade to.
vec3 horizon_light(vec3 dir) {
    float toward = 0.5 + 0.5 * dot(dir, sun_direction), wide = square(square(toward));
    float near = square(square(square(wide)));
    return vec3(0.16, 0.085, 0.17) + sun * (vec3(0.62, 0.17, -0.06) * wide + vec3(0.6, 0.36, 0.1) * near);
}

vec3 through_haze(vec3 light, vec3 dir, float away) {
    float depth = away * haze / 2600.0, veil = 1.0 - exp(-depth * depth / (depth + 0.18));
    // Near air lies in the land's shadow, and is blue.
    return mix(light, mix(vec3(0.07, 0.075, 0.19), horizon_light(dir), sqrt(veil)), veil);
}
