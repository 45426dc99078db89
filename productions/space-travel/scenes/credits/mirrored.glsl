// What a ball's vertices tell its fragments of the balls that it mirrors.
#pragma once

const int NEIGHBOURS = 8;

// A tint and glow in one word, so that they all fit among the varyings.
uint tint_pack(vec4 tint) {
    uvec4 bytes = uvec4(255.0 * sqrt(clamp(tint, 0.0, 1.0)) + 0.5) << uvec4(0u, 8u, 16u, 24u);
    return bytes.x | bytes.y | bytes.z | bytes.w;
}

vec4 tint_unpack(uint word) {
    vec4 roots = vec4(ivec4((uvec4(word) >> uvec4(0u, 8u, 16u, 24u)) & 255u)) / 255.0;
    return roots * roots;
}
