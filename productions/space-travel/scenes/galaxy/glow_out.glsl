// Writes a Glow into the two pictures that glow_in.glsl reads.
#pragma once
#include "glow.glsl"

layout(location = 1) out vec4 frag_behind;

void write_glow(Glow glow) {
    frag_color = vec4(glow.before, glow.clear);
    frag_behind = vec4(glow.behind, glow.gain);
}
