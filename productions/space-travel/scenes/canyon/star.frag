// A star, or the sun with its dark limb. It leaves alpha, which is the sky's distance, as it is.
#include "lib/maths.glsl"
#include "lib/shape.glsl"

in vec2 corner;
flat in vec4 starlight;

void main() {
    float out_sq = dot(corner, corner);
    float disc = saturate(0.5 * (1.0 - out_sq) * starlight.w) * (1.0 - 0.8 * out_sq);
    frag_color = vec4(starlight.rgb * (starlight.w > 0.0 ? disc : bell(out_sq)), 0.0);
}
