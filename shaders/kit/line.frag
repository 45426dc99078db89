// A line's light: a bright core in a faint, wide glow.
#include "lib/shape.glsl"
#include "line.glsl"

in vec4 line_place;
flat in vec3 line_light;

const float GLOW = 0.07; // Its strength on the axis, against the core's.

// The segment blurred by `width`. Each end fades by just what a continuation would add.
float blurred(float width) {
    vec2 past = smoothstep(-1.0, 1.0, line_place.xy / width);
    float across = line_place.z / width;
    return bell(across * across) * (past.x - past.y) / width;
}

void main() {
    float radius = line_place.w;
    float light = blurred(line_spread(radius)) + 6.0 * GLOW * blurred(line_reach(radius));
    frag_color = vec4(line_light * light * radius / (1.0 + GLOW), 0.0);
}
