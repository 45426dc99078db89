// A lamp: a hot point in a halo.
#include "lib/shape.glsl"

in vec2 lamp_corner;
flat in vec3 lamp_color;

void main() {
    // The point is never smaller than a pixel, and dims as it widens, so that it does not twinkle.
    float width = 0.06 + length(fwidth(lamp_corner)) * 0.4;
    float distance_sq = dot(lamp_corner, lamp_corner), spread = distance_sq + width * width;
    frag_color = vec4(lamp_color * bell(distance_sq) * 0.0035 / (spread * sqrt(spread)), 0.0);
}
