// Hangs wires in a shader scene. See docs/wires.md. Whoever includes it defines, anywhere after:
//
//     const int wire_count = 3;                  // Or a parameter.
//     Wire wire(int index)                       // Asked as the row starts.
//     vec3 wire_light(vec3 point, vec3 normal)   // What a point of a wire sends to the eye.
#pragma once
#pragma part with_wires
#include "kit/shot.glsl"
#include "kit/wires.glsl"

uniform vec3 wind = vec3(1.0, 0.0, 3.0); // Metres a second. It reaches the wires in gusts

struct Wire {
    vec3 from, to; // In metres.
    float slack;   // How much longer it is than the gap, as a share of the gap: 0.02 sags by 9%.
    float radius;
};
