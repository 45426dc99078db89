// A point of light that may flare into a star, for the vertex shaders that go with glint.frag.
#pragma once
#include "kit/camera.glsl"
#include "kit/quad.glsl"

out vec2 local;       // In radii of the core.
flat out vec3 light;  // Of the core.
flat out float reach; // Of the flare, in the same radii.

const float GLINT_CORE = 0.003, GLINT_FLARE = 0.055; // In screen units.

// `blur` widens the core by so many screen units, and `flare` runs from 0 to 1.
void glint_emit(vec3 place, vec3 color, float blur, float flare) {
    float core = max(GLINT_CORE + blur, 1.6 * screen_pixel());
    reach = 1.0 + flare * GLINT_FLARE / core;
    local = quad_corner() * reach;
    light = color * (1.0 + 14.0 * flare) * pow(GLINT_CORE / core, 1.7);
    vec4 clip = camera_matrix * vec4(place, 1.0);
    clip.xy += quad_position(local * core).xy * clip.w;
    gl_Position = color.g > 1e-3 ? clip : QUAD_HIDDEN;
}
