// The pulsar and its glow, under the sheets in the picture from afar.
#include "lib/shape.glsl"
#include "remnant_colors.glsl"

vec3 scene(vec2 pixel) {
    vec2 p = 2.0 * pixel / resolution - 1.0;
    float r_sq = dot(p, p);
    return bell(r_sq) * (0.07 * HYDROGEN_PINK + 0.003 * PULSAR_BLUE / (r_sq + 0.02) +
                         0.0004 * SHOCK_BLUE / (r_sq + 0.00004));
}
