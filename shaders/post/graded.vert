// Also chooses the grade.
#include "develop_setup.glsl"
#include "post/grades.glsl"

uniform vec3 gradient_top = vec3(1.0);    // [color] Tints the light at the top of the frame
uniform vec3 gradient_bottom = vec3(1.0); // [color] And at the bottom
uniform float grade = 0.0;                // [0, 15] Which colour grade; a fraction blends two

out vec3 glass;
flat out vec3 blacks, middles, whites;
flat out float saturation, contrast;

Grade grade_numbered(int index) { return GRADES[min(index, GRADES.length() - 1)]; }

void main() {
    set_up_developing();
    glass = mix(gradient_bottom, gradient_top, 0.5 + 0.5 * gl_Position.y);
    Grade from = grade_numbered(int(grade)), to = grade_numbered(int(grade) + 1);
    blacks = mix(from.blacks, to.blacks, fract(grade));
    middles = mix(from.middles, to.middles, fract(grade));
    whites = mix(from.whites, to.whites, fract(grade));
    saturation = mix(from.saturation, to.saturation, fract(grade));
    contrast = mix(from.contrast, to.contrast, fract(grade));
}
