// Seven copper bars, which circle one axis and so pass before and behind each other.
#pragma once
#include "lib/maths.glsl"

const int BARS = 7;
const vec3 BAR_COLORS[BARS] = vec3[](
    vec3(1.0, 0.42, 0.04), vec3(1.0, 0.14, 0.02), vec3(1.0, 0.025, 0.07), vec3(0.9, 0.025, 0.55),
    vec3(0.3, 0.05, 1.0), vec3(0.03, 0.2, 1.0), vec3(0.02, 0.7, 0.85));

// One bar at one pixel.
struct Bar {
    vec3 color;
    float depth;  // From -1 behind the axis to 1 before it.
    float across; // From -1 at its lower edge to 1 at its upper.
    float cover;
};

// Polished metal. It mirrors a strip light above, and at its lower edge the afterglow.
vec3 copper_shade(Bar bar, float x) {
    float glide = x * 1.2 - 1.7 * sin(0.7 * time + 1.5 * bar.color.b + bar.depth);
    float sheen = 1.0 / (1.0 + glide * glide), across = clamp(bar.across, -1.0, 1.0);
    float bulge = 1.0 - across * across;

    float body = bulge * square(ease(-0.95, 0.45, across)) * (0.35 + 0.9 * sheen);
    float rim = square(ease(0.24, 0.0, abs(across + 0.8))) * (0.25 + 0.5 * sheen);
    float strip = 1.0 / (1.0 + square(square((17.0 - 8.0 * sheen) * (across - 0.4))));
    return bar.color * (0.02 + body) + mix(bar.color, vec3(1.0, 0.15, 0.6), 0.35) * rim +
           (bar.color + 0.6) * strip * (0.3 + 2.8 * sheen * sheen);
}

float copper_lighting(float depth) { return mix(0.16, 1.0, square(0.5 + 0.5 * depth)); }

// The bars over `behind`. `p` is from their axis, in screen units, and a pixel is `blur` of those.
// They have turned by `turn`, each follows the last by `gap`, and `twist` radians a unit wind them
// into a helix.
vec3 copper_bars(vec3 behind, vec2 p, float blur, float turn, float gap, float twist, float radius,
                 float flash) {
    // The nearest bar shows; the next is kept for the pixels on its edge.
    Bar front = Bar(vec3(0.0), -2.0, 0.0, 0.0), back = front;
    vec2 place = rotate(vec2(1.0, 0.0), turn + twist * p.x), to_next = rotate(vec2(1.0, 0.0), -gap);
    vec2 shadows[BARS]; // Each one's strength, and the depth that it is cast from.
    vec3 halo = vec3(0.0);
    for (int i = 0; i < BARS; i++) {
        float nearness = 1.0 / (1.0 - 0.24 * place.x), slope = radius * twist * place.x * nearness;
        float thickness = (0.06 - 0.01 * twist) * nearness * sqrt(1.0 + slope * slope);
        float across = (p.y - radius * place.y * nearness) / thickness;
        Bar bar = Bar(BAR_COLORS[i], place.x, across,
                      saturate((1.0 - abs(across)) * thickness / blur + 0.5));
        if (bar.cover > 0.0 && bar.depth > back.depth) back = bar;
        if (bar.cover > 0.0 && bar.depth > front.depth) {
            back = front;
            front = bar;
        }
        shadows[i] = vec2(0.85 * ease(2.1, 0.7, abs(across + 0.3)), bar.depth);
        halo += bar.color * copper_lighting(bar.depth) / (1.0 + 0.5 * across * across);
        place = mat2(to_next, -to_next.y, to_next.x) * place;
    }

    vec2 depths = vec2(front.depth, back.depth);
    vec2 lit = vec2(copper_lighting(depths.x), copper_lighting(depths.y)) * (1.0 + flash);
    for (int i = 0; i < BARS; i++)
        lit *= 1.0 - shadows[i].x * clamp(5.0 * (shadows[i].y - depths), 0.0, 1.0);
    vec3 light = behind + halo * 0.035 * (1.0 + flash);
    light = mix(light, copper_shade(back, p.x) * lit.y, back.cover);
    return mix(light, copper_shade(front, p.x) * lit.x, front.cover);
}
