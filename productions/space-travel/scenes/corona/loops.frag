// A rope of glowing threads, soft at its sides.
#include "lib/maths.glsl"
#include "lib/shape.glsl"

uniform sampler2D thread_map;

in float across;
in vec2 thread;
in vec3 light;

void main() {
    vec2 gas = texture(thread_map, thread).rg;
    float density = square(ease(0.85, 1.4, gas.x + gas.y));
    frag_color = vec4(1.5 * light * density * bell(across * across), 0.0);
}
