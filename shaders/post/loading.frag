// The loading screen: an orrery whose planets line up as the bar fills. It returns sRGB.
#include "lib/shape.glsl"

const vec3 BRASS = vec3(1.0, 0.74, 0.38), STEEL = vec3(0.16, 0.2, 0.28);
const int PLANETS = 4;

// How much of the pixel a shape covers, from the distance to its edge in screen units.
float cover(float edge_distance) { return clamp(0.5 - edge_distance / screen_pixel(), 0.0, 1.0); }

vec3 orrery(vec2 p) {
    vec3 color = BRASS * (cover(length(p) - 0.035) + 0.25 * exp(-14.0 * length(p)));
    for (int i = 0; i < PLANETS; i++) {
        float radius = 0.1 + 0.06 * float(i);
        float angle = TAU * (progress - 1.0) * 0.11 * pow(radius, -1.5); // Kepler's third law.
        vec2 planet = radius * vec2(-sin(angle), cos(angle));
        color = mix(color, STEEL, cover(abs(length(p) - radius) - 0.002));
        color = mix(color, BRASS, cover(distance(p, planet) - 0.009 - 0.002 * float(i)));
    }
    return color;
}

vec3 scene(vec2 pixel) {
    vec2 p = screen_point(pixel) / min(frame_aspect(), 1.0);
    const vec2 LEFT = vec2(-0.6, -0.36), RIGHT = vec2(0.6, -0.36);
    vec3 color = orrery(p - vec2(0.0, 0.12));
    color = mix(color, STEEL, cover(segment_distance(p, LEFT, RIGHT) - 0.004));
    return mix(color, BRASS, cover(segment_distance(p, LEFT, mix(LEFT, RIGHT, progress)) - 0.007));
}
