// Vapour is gold in the sun and blue in the shade, and thickens at each snare.
#include "lib/shape.glsl"
#include "light.glsl"

uniform Notes snare;

in vec3 position;
in float across, strength;

void main() {
    float vapour = strength * bell(across * across) * (0.3 + 1.2 * note_pulse(snare, 5.0));
    frag_color = vec4(vapour * (1.3 * SKYLIGHT + 0.1 + 0.3 * sunlight() * sunlit(position)), 0.0);
}
