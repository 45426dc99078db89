// Reads a Glow from the two pictures that glow_out.glsl writes.
#pragma once
#include "glow.glsl"

uniform sampler2D glow_before, glow_behind;

Glow read_glow(vec2 uv) {
    vec4 before = textureLod(glow_before, uv, 0.0), behind = textureLod(glow_behind, uv, 0.0);
    return Glow(before.rgb, before.a, behind.rgb, behind.a);
}
