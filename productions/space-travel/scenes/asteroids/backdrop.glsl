// The haze behind the meshes, and the shafts in front of them.
#pragma once
#include "kit/layer.glsl"
#include "sun.glsl"

uniform sampler2D haze;

vec4 haze_at(vec2 pixel) { return textureLod(haze, pixel / resolution, 0.0); }

// `beyond` is the light from the far side of the `dust`.
vec3 backdrop(vec2 pixel, vec4 dust, vec3 beyond) {
    return layer_over(pixel, dust.rgb + beyond) + dust.a * DUST_GLOW;
}
