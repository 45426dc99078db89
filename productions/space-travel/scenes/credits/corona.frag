// The sun's corona: a hot rim, and streamers that drift round it.
#include "corona.glsl"
#include "lib/maths.glsl"
#include "lib/noise.glsl"

uniform float sunshine;

in vec2 from_sun;

void main() {
    float radius = max(length(from_sun), 0.9), height = radius - 0.9;
    vec2 outward = from_sun / radius;
    float streamers = noise_value(3.5 * outward + 0.5 * time) *
                      (0.5 + noise_value(11.0 * outward - 0.7 * time));
    float haze = square(ease(REACH, 0.5, radius)) * (0.15 + streamers) / (1.0 + 5.0 * height);
    vec3 light = vec3(1.5, 0.4, 0.07) * haze + vec3(2.6, 1.1, 0.25) * exp(-9.0 * height);
    frag_color = vec4(light * sunshine, 0.0);
}
