// The end of the chain, with a gradient and a grade.
#include "develop.glsl"
#include "grain.glsl"

in vec3 glass;
flat in vec3 blacks, middles, whites;
flat in float saturation, contrast;

vec3 with_grade(vec3 color) {
    color = clamp(mix(vec3(luminance(color)), color, saturation), 0.0, 1.0);
    color = mix(color, smoothstep(0.0, 1.0, color), contrast);
    // The parabola through the three tints.
    vec3 bulge = middles - 0.5 * (blacks + whites);
    return mix(blacks, whites, color) + 4.0 * bulge * color * (1.0 - color);
}

void main() { frag_color = vec4(with_grain(with_grade(develop(glass))), 1.0); }
