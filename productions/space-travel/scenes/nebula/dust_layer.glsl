// Reads what dust.frag has marched.
#pragma once
#include "kit/camera.glsl"
#include "layout.glsl"

uniform sampler2D dust_layer;

// How much shows through the dust at a point in screen units.
float clearance_at(vec2 point) {
    return 1.0 - textureLod(dust_layer, 0.5 + 0.5 * point / vec2(frame_aspect(), 1.0), 0.0).a;
}
