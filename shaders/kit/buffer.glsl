// Reads the pass's gfx_buffer: a storage buffer on the desktop, and a texture in WebGL2.
#pragma once

#ifdef GL_ES
uniform sampler2D buffer_items;

vec4 buffer_fetch(int index) {
    int width = textureSize(buffer_items, 0).x;
    return texelFetch(buffer_items, ivec2(index % width, index / width), 0);
}
#else
layout(std430, binding = 0) readonly buffer Buffer { vec4 buffer_items[]; };

vec4 buffer_fetch(int index) { return buffer_items[index]; }
#endif
