// What a wire's fragment shader is told. It writes its light, premultiplied by wire_coverage.
#pragma once
#include "kit/camera.glsl"

in vec3 wire_position, wire_across;
in vec2 wire_pixels; // From the wire's axis to this fragment, and its radius.

// The integral of a tent that reaches a pixel each way.
float wire_filter(float x) {
    x = clamp(x, -1.0, 1.0);
    return x - 0.5 * x * abs(x);
}

// The share of this pixel that the wire covers. The shares across a wire sum to its true width,
// so one that is thinner than a pixel grows faint, and never breaks.
float wire_coverage() {
    return wire_filter(wire_pixels.x + wire_pixels.y) - wire_filter(wire_pixels.x - wire_pixels.y);
}

// Of a round wire. It turns less on a thin one, whose highlight would sparkle.
vec3 wire_normal() {
    float side = clamp(wire_pixels.x / (wire_pixels.y + 1.0), -1.0, 1.0);
    return side * normalize(wire_across) +
           sqrt(1.0 - side * side) * normalize(camera_eye - wire_position);
}
