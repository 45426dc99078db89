// What is kept of the nearest hull at each sample, between drawing the meshes and lighting them:
// two texels of four bytes. Most triangles are smaller than a pixel, and lighting them as they are
// drawn would light most pixels many times over.
#pragma once

uniform sampler2D surface_shape, surface_look, surface_depth;
uniform sampler2D surface_cover; // Of each pixel of the frame.
uniform int surface_scale;       // Samples across a pixel: 1, 2 or 3.

struct HullSurface {
    vec3 normal;
    vec4 paint; // See PAINT in shipyard.h.
    int ship;   // Which of `ships` in capital_sample.glsl.
};

const float MOST_WINDOWS = 2.0, MOST_GLOW = 16.0;

// `shape` is the same all over a face, and holds its albedo so that it tells neighbours apart.
void surface_pack(HullSurface surface, out vec4 shape, out vec4 look) {
    vec4 paint = surface.paint;
    float glow = sign(paint.z) * sqrt(abs(paint.z) / MOST_GLOW);
    shape = vec4(0.5 + 0.5 * surface.normal, paint.x);
    look = vec4(float(surface.ship), 255.0 * paint.y / MOST_WINDOWS, 128.0 + 127.0 * glow,
                255.0 * paint.w) / 255.0;
}

HullSurface surface_fetch(ivec2 texel) {
    vec4 shape = texelFetch(surface_shape, texel, 0), look = texelFetch(surface_look, texel, 0);
    float glow = (255.0 * look.z - 128.0) / 127.0;
    vec4 paint = vec4(shape.w, look.y * MOST_WINDOWS, glow * abs(glow) * MOST_GLOW, look.w);
    return HullSurface(normalize(shape.xyz - 0.5), paint, int(255.0 * look.x + 0.5));
}

int surface_samples() { return surface_scale * surface_scale; }

// Where one of a pixel's samples is kept.
ivec2 surface_texel(vec2 pixel, int index) {
    int row = int(index >= surface_scale) + int(index >= 2 * surface_scale);
    return ivec2(pixel) * surface_scale + ivec2(index - row * surface_scale, row);
}
