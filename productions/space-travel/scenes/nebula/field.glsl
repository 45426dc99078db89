// Reads the baked field, and the gas that a frame has gathered from it.
#pragma once
#include "kit/camera.glsl"
#include "layout.glsl"

uniform sampler3D field;
uniform float gas = 1.0; // [0, 4] Brightness of the glowing gas

// Detail moves the dust no further than this from its baked surface.
const float DETAIL_REACH = 2.9;

// See field.grid.
vec4 field_at(vec3 p) { return textureLod(field, field_uvw(p), 0.0); }

// The gas pass keeps the light gathered up to each of these distances. A pixel blends them for its
// own depth, so the gas can be coarse without blurring an edge.
const vec4 GAS_STOPS = vec4(70.0, 150.0, 230.0, 380.0);

vec3 gas_light(vec4 gathered, vec3 dir, float depth) {
    vec4 starts = vec4(0.0, GAS_STOPS.xyz);
    float amount = dot(gathered, clamp((depth - starts) / (GAS_STOPS - starts), 0.0, 1.0));
    return gas * amount * gas_color(cavity_edge(dir));
}
