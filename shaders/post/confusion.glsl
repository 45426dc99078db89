// The circle of confusion: how far a point of the scene is spread by being out of focus.
#pragma once

#include "kit/camera.glsl"

uniform sampler2D depth;
uniform float focus = 10.0; // [0.01, 100000] The distance that is sharp
uniform float blur = 0.0;   // [0, 3] Depth of field: the blur of the far distance, in % of the height

// The widest circle's radius, in this pass's pixels.
float widest_confusion() { return 0.01 * blur * resolution.y; }

// Likewise for a value of `depth`, by the thin lens. It is negative in front of the focus.
float confusion(float stored) {
    return widest_confusion() * max(1.0 - focus / camera_z(stored), -1.0);
}
