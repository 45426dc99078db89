// The glow round the heart, or its streak.
#include "common/remnant_colors.glsl"
#include "lib/maths.glsl"
#include "lib/shape.glsl"

uniform sampler2D front_layer;

in vec2 corner, offset, uv;
flat in vec3 power;

void main() {
    float clear = 1.0 - textureLod(front_layer, uv, 0.0).a;
    float glow = (power.x + power.y * clear) * 0.0006 / (dot(offset, offset) + 0.00002);
    float streak = power.z * exp(-2.2 * abs(offset.x)) / (1.0 + square(offset.y / 0.006));
    frag_color = vec4(SHOCK_BLUE * (glow + streak) * bell(dot(corner, corner)), 0.0);
}
