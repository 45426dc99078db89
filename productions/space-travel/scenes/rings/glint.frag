// A glint's core, and the four spikes of its flare.
#include "lib/maths.glsl"
#include "lib/shape.glsl"

in vec2 local;
flat in vec3 light;
flat in float reach;

void main() {
    vec2 across = rotate(local, 0.5);
    float distance_sq = length_sq(local);
    float spikes = bell(square(across.x)) + bell(square(across.y));
    float falloff = bell(distance_sq / square(reach)) / (1.0 + 0.5 * distance_sq);
    frag_color = vec4(light * (bell(distance_sq) + (0.12 + 0.3 * spikes) * falloff), 0.0);
}
