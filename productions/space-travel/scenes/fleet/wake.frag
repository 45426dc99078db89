// A ribbon of wake: a bright thread in a blue sheath, with pulses that run astern on the beat.
#include "lib/maths.glsl"
#include "lib/shape.glsl"

in vec3 wake; // See wake.vert.

void main() {
    const vec3 SHEATH = vec3(0.0, 0.3, 1.0), THREAD = vec3(0.25, 1.2, 1.7);
    float body = bell(square(wake.x));
    float pulse = 0.8 + 0.2 * cos(TAU * (7.0 * wake.y - beat));
    float fade = ease(0.0, 0.02, wake.y) * square(square(1.0 - wake.y));
    vec3 light = 0.5 * SHEATH * body + THREAD * square(square(body)) * fade;
    frag_color = vec4(light * pulse * fade * wake.z, 0.0);
}
