// For vertex shaders.
#pragma once

// gl_Position for a corner of the one triangle that covers the viewport, on the far plane.
vec4 covering_corner() {
    return vec4((gl_VertexID & 1) * 4 - 1, (gl_VertexID & 2) * 2 - 1, 1.0, 1.0);
}
