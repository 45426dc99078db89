// What the remnant's two thin, glowing sheets share.
#pragma once
#include "lib/maths.glsl"
#include "remnant_colors.glsl"

uniform sampler2D remnant_lace;

in vec2 uv;
in float facing, glow;

// 1 where the sheet is face on, and 0 where it is edge on.
float sheet_slant() { return min(abs(facing), 1.0); }

// It frays away toward its edge, where the mesh's corners would show.
float sheet_glow(vec4 lace, float slant) {
    return glow * ease(0.04, 0.27, slant - 0.65 * square(lace.b));
}
