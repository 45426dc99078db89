// Reading a mipmapped texture where derivatives cannot say how large the pixel is.
#pragma once

// `footprint` is the share of the texture's width that the sample covers.
float level_covering(sampler2D map, float footprint) {
    return log2(max(footprint * float(textureSize(map, 0).x), 1.0));
}

vec4 texture_covering(sampler2D map, vec2 uv, float footprint) {
    return textureLod(map, uv, level_covering(map, footprint));
}

// Levels are blended only near where they meet, so that most pixels read just one.
float level_stepped(float level) {
    return floor(level) + clamp((fract(level) - 0.38) / 0.24, 0.0, 1.0);
}
