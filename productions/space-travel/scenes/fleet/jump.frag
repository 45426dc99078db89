// The light of an arrival. See jump.vert.
#include "lib/maths.glsl"
#include "lib/noise.glsl"
#include "lib/shape.glsl"

uniform Notes boom = "boom"; // What makes the flashes flare

in vec2 corner;
flat in float age;
flat in int kind;

const vec3 BLUE = vec3(0.15, 0.42, 1.3), WHITE = vec3(0.8, 0.92, 1.1);

vec3 streak() {
    float along = 0.5 + 0.5 * corner.x, threads = noise_value(vec2(corner.y * 14.0, along * 5.0 + 4.0 * age));
    float body = bell(corner.y * corner.y) * (0.15 + 2.0 * square(threads * threads));
    float core = exp(-abs(corner.y) * 30.0);
    return (2.5 * BLUE * body * exp(-4.0 * age) + 6.0 * WHITE * core * exp(-4.5 * age)) * along * along * ease(1.0, 0.985, along);
}

// A spark gathers for half a second before the ship breaks through.
vec3 flash() {
    float radius = length(corner * vec2(4.0, 1.0));
    float glow = square(saturate(1.0 - radius)) * 0.02 / (radius * radius + 0.002);
    float flare = exp(-abs(corner.y) * 70.0) * square(square(1.0 - abs(corner.x)));
    float power = age < 0.0 ? 0.2 * square(1.0 + 2.0 * age) : exp(-5.0 * age) * (1.5 + note_pulse(boom, 8.0));
    return (mix(BLUE, WHITE, saturate(glow)) * glow + 2.5 * BLUE * flare) * power;
}

vec3 shock() {
    float radius = length(corner) + 1e-5, wisps = noise_value(corner / radius * 9.0 + 30.0 + radius);
    float front = ease(1.0, 0.98, radius) * (exp((radius - 1.0) * 40.0) + 0.25 * wisps * exp((radius - 1.0) * 7.0));
    return 3.0 * BLUE * front * (0.4 + wisps) * exp(-3.5 * age) * ease(0.0, 0.2, age);
}

void main() {
    vec3 light = kind == 0 ? streak() : kind == 1 ? flash() : shock();
    frag_color = vec4(light * ease(1.6, 1.0, age), 0.0);
}
