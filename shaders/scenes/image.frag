// A picture from a file, keeping its shape.
#include "envelope.glsl"

uniform Image file = "";                // A PNG or JPEG in the production's folder
uniform vec2 position = vec2(0.0, 0.0); // [-1, 1] Of the centre; the frame's edges are at -1 and 1
uniform float size = 1.0;               // [0.01, 8] At 1 the picture just fits the frame
uniform float opacity = 1.0;            // [0, 1] Multiplies the picture's own

vec4 scene(vec2 pixel) {
    vec2 texels = vec2(textureSize(file, 0)), fitting = resolution / texels;
    vec2 extent = texels * min(fitting.x, fitting.y) * size;
    vec2 offset = pixel - (0.5 + 0.5 * position) * resolution;
    vec2 inside = clamp(0.5 * extent - abs(offset) + 0.5, 0.0, 1.0);
    return texture(file, 0.5 + offset / extent) * inside.x * inside.y * opacity * envelope();
}
