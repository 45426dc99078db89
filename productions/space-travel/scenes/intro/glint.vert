// A star on the shoulder of one letter, a different one every two beats.
#include "glint.glsl"
#include "kit/quad.glsl"
#include "logo.glsl"

out vec2 from_middle;
out float strength;

void main() {
    float number = floor(beat / 2.0), age = fract(beat / 2.0);
    int line = int(mod(number + 0.5, float(text_size(logo).y)));
    int letters = max(text_line_length(logo, line), 1);
    float letter = floor(fract(0.382 * number) * float(letters));
    vec2 place = vec2(LETTER_PITCH * (letter - 0.5 * float(letters)) + 2.1,
                      LOGO_PITCH * float(line) + 0.9 - 0.5 * logo_extent(logo).y);
    place.x -= LOGO_SLANT * place.y;
    float size = square(sin(PI * sqrt(age))) + 1e-3;
    from_middle = GLINT_REACH * quad_corner();
    strength = size * step(2.0, landed) * ease(0.25, 0.1, launch);
    vec2 point = place + rotate(from_middle * size, 0.1 - 0.6 * age);
    gl_Position = strength > 0.0 ? logo_position(point) : QUAD_HIDDEN;
}
