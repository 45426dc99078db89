// A distant star or galaxy: a soft ellipse with a bright heart, and a telescope's spikes.
#include "lib/maths.glsl"
#include "lib/shape.glsl"

in vec3 light;
in vec2 local;
flat in vec2 form;

void main() {
    vec2 hearts = local / form.x;
    float falloff = 1.0 / (1.0 + length_sq(hearts));
    float spikes = exp(-2.0 * square(min(abs(hearts.x), abs(hearts.y)))) * 0.12 * sqrt(falloff);
    float profile = mix(falloff, falloff * falloff + 0.015 * falloff + spikes, form.y);
    frag_color = vec4(light * profile * bell(length_sq(local)), 0.0);
}
