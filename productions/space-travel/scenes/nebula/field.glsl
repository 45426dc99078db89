// Reads the baked field.
#pragma once
#include "kit/camera.glsl"
#include "layout.glsl"

uniform sampler3D field;
uniform float flare; // The cluster's answer to the music, about 1.
uniform float gas = 1.0; // [0, 4] Brightness of the glowing gas

// Detail moves the dust no further than this from its baked surface.
const float DETAIL_REACH = 3.6;

// See field.grid.
vec4 field_at(vec3 p) { return textureLod(field, field_uvw(p), 0.0); }
