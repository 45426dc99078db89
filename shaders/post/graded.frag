// The end of the chain, with a gradient and a grade.
#include "develop.glsl"
#include "grain.glsl"
#include "post/grades.glsl"

uniform vec3 gradient_top = vec3(1.0);    // [color] Tints the light at the top of the frame
uniform vec3 gradient_bottom = vec3(1.0); // [color] And at the bottom
uniform float grade = 0.0;                // [0, 15] Which colour grade; a fraction blends two

vec3 with_grade(vec3 color, int index) {
    Grade look = GRADES[min(index, GRADES.length() - 1)];
    color = clamp(mix(vec3(luminance(color)), color, look.saturation), 0.0, 1.0);
    color = mix(color, smoothstep(0.0, 1.0, color), look.contrast);
    // The parabola through the three tints.
    vec3 bulge = look.middles - 0.5 * (look.blacks + look.whites);
    return mix(look.blacks, look.whites, color) + 4.0 * bulge * color * (1.0 - color);
}

vec3 scene(vec2 pixel) {
    vec3 color = develop(pixel, mix(gradient_bottom, gradient_top, pixel.y / resolution.y));
    color = mix(with_grade(color, int(grade)), with_grade(color, int(grade) + 1), fract(grade));
    return with_grain(color, pixel);
}
