// Passes at reduced size that keep to the edges of what is drawn at full size.
//
// Draw into scene_target(f, GFX_RGBA16F, 0.5f), stopping each ray at depth_z(depth, pixel). Then
// read the result with `upsample` in a pass at full size.
#pragma once
#include "kit/camera.glsl"

// The distance along forward that a depth texture of any size holds at this point of the frame.
float depth_z_at(sampler2D depth, vec2 uv) {
    // The nudge settles which texel it is when the point lies between two.
    return camera_z(texelFetch(depth, ivec2(uv * vec2(textureSize(depth, 0)) - 0.01), 0).r);
}

// The same, at a pixel of this pass.
float depth_z(sampler2D depth, vec2 pixel) { return depth_z_at(depth, pixel / resolution); }

// Bilinear, but favouring the texels that were made for a distance like this pixel's `z`.
// `depth` is what the reduced pass read or wrote.
vec4 upsample(sampler2D reduced, sampler2D depth, vec2 pixel, float z) {
    vec2 size = vec2(textureSize(reduced, 0)), place = pixel / resolution * size - 0.5;
    vec2 first = floor(place), between = place - first;
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i & 1, i >> 1), texel = clamp(first + corner, vec2(0.0), size - 1.0);
        vec2 share = mix(1.0 - between, between, corner) + 1e-3;
        float other = depth_z_at(depth, (texel + 0.5) / size);
        float gap = abs(other - z) / min(other, z);
        float weight = share.x * share.y / (1e-3 + gap * gap);
        sum += weight * texelFetch(reduced, ivec2(texel), 0);
        total += weight;
    }
    return sum / total;
}
