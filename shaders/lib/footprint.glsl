// Reading a mipmapped texture where derivatives cannot say how large the pixel is.
#pragma once

// `footprint` is the share of the texture's width that the sample covers.
vec4 texture_covering(sampler2D map, vec2 uv, float footprint) {
    return textureLod(map, uv, log2(max(footprint * float(textureSize(map, 0).x), 1.0)));
}
