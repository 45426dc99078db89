// The glow of a lamp or a star: a hot point in a soft skirt.
#include "lib/shape.glsl"

in vec2 corner;
flat in vec3 lamp_light;

void main() {
    float glow = bell(dot(corner, corner));
    frag_color = vec4(lamp_light * glow * (0.08 + 1.5 * glow * glow), 0.0);
}
