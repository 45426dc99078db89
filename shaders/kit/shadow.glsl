// Looks up the map that shadow_begin provides. For fragment shaders.
#pragma once
#include "lib/hash.glsl"

uniform sampler2DShadow shadow_texture;
uniform mat3 shadow_basis;   // Columns: the map's x and y, and the direction to the light.
uniform mat4 shadow_spheres; // A column for each cascade: its centre in that basis, and its radius.
uniform vec4 shadow_shape;   // The count of cascades, texels across each, the reach, the softness.

// No two are nearer than 0.5. The first four are themselves spread over the disc.
const vec2 SHADOW_DISC[12] =
    vec2[](vec2(0.62, 0.21), vec2(-0.25, 0.83), vec2(-0.58, -0.16), vec2(0.17, -0.76),
           vec2(0.02, -0.21), vec2(0.34, 0.89), vec2(-0.83, 0.46), vec2(-0.42, -0.81),
           vec2(0.69, -0.54), vec2(-0.11, 0.31), vec2(1.05, -0.12), vec2(-1.0, -0.45));

// 1 well inside a cascade, and falling to 0 before its taps can leave it.
float shadow_coverage(vec4 sphere, vec3 point) {
    vec3 offset = abs(point - sphere.xyz) / sphere.w;
    return clamp(8.0 * (0.96 - max(offset.x, max(offset.y, offset.z))), 0.0, 1.0);
}

// Texture coordinates and depth, for a point in the light's basis.
vec3 shadow_place(int cascade, vec4 sphere, vec3 point) {
    vec3 offset = point - sphere.xyz;
    vec2 uv = 0.5 + 0.5 * offset.xy / sphere.w;
    float depth = 1.0 - (offset.z + sphere.w) / (2.0 * sphere.w + shadow_shape.z);
    return vec3((uv.x + float(cascade)) / shadow_shape.x, uv.y, depth);
}

// The mean of the lookups in one cascade. `point` and `normal` are in the light's basis.
// Unless it is `wanted`, this makes none: leaving its loop at once saves more than a branch.
float shadow_in_cascade(int cascade, vec4 sphere, vec3 point, vec3 normal, bool wanted) {
    float texel = 2.0 * sphere.w / shadow_shape.y;
    float radius = clamp(shadow_shape.w, 1.2 * texel, 0.035 * sphere.w);
    vec3 centre = shadow_place(cascade, sphere, point + 1.5 * texel * normal);

    // A disc about a texel across is covered by fewer taps, and turning it would only add grain.
    bool narrow = shadow_shape.w <= 1.2 * texel;
    int taps = !wanted ? 0 : quality == 0 || (narrow && quality == 1) ? 4 : 12;
    float angle = narrow ? 0.0 : TAU * pixel_jitter(gl_FragCoord.xy);

    // The disc lies in the surface, so that a wide one does not shade its own slope.
    vec2 turn = radius * vec2(cos(angle), sin(angle)), slope = normal.xy / max(normal.z, 0.25);
    vec3 scale = vec3(0.5 / shadow_shape.x, 0.5, 1.0) /
                 vec3(sphere.ww, 2.0 * sphere.w + shadow_shape.z);
    vec3 along = scale * vec3(turn, dot(turn, slope));
    vec3 across = scale * vec3(-turn.y, turn.x, dot(vec2(-turn.y, turn.x), slope));
    centre.z -= scale.z * (0.5 * texel + 0.3 * radius);

    float light = 0.0;
    for (int i = 0; i < taps; i++)
        light += textureLod(shadow_texture,
                            centre + SHADOW_DISC[i].x * along + SHADOW_DISC[i].y * across, 0.0);
    return light / float(max(taps, 1));
}

// How much of the light reaches a surface, from 0 to 1. `normal` is unit length and unbumped.
// A surface that faces away from the light gets 0, and costs nothing.
float shadow(vec3 position, vec3 normal) {
    vec3 point = position * shadow_basis, facing = normal * shadow_basis;
    // Each cascade takes its share of what the finer ones left, so their borders do not show.
    float light = 0.0, left = facing.z > 0.0 ? 1.0 : 0.0;
    for (int i = 0; i < int(shadow_shape.x) && left > 0.0; i++) {
        vec4 sphere = shadow_spheres[i];
        float share = left * shadow_coverage(sphere, point);
        light += share * shadow_in_cascade(i, sphere, point, facing, share > 0.0);
        left -= share;
    }
    return (light + left) * smoothstep(0.0, 0.08, facing.z);
}

// One lookup, for a point in the air.
float shadow_in_air(vec3 position) {
    vec3 point = position * shadow_basis;
    int cascade = int(shadow_shape.x) - 1;
    vec4 sphere = shadow_spheres[cascade];
    float light = textureLod(shadow_texture, shadow_place(cascade, sphere, point), 0.0);
    return mix(1.0, light, shadow_coverage(sphere, point));
}
