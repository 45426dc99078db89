// The light of an arrival. See jump.vert.
#include "lib/maths.glsl"
#include "lib/noise.glsl"
#include "lib/shape.glsl"

uniform Notes boom = "boom"; // What makes the flashes flare

in vec2 corner;
flat in float age, life;
flat in int kind;

const vec3 BLUE = vec3(0.15, 0.42, 1.3), WHITE = vec3(0.8, 0.92, 1.1);

// Threads of light along the ship's track, which fray and drift astern as they cool.
vec3 streak() {
    float along = 0.5 + 0.5 * corner.x;
    float threads = noise_value(vec2(corner.y * 22.0, along * 40.0 + 6.0 * age));
    float body = bell(square(corner.y)) * (0.02 + 2.6 * square(square(threads))) * exp(-3.2 * age);
    float core = exp(-abs(corner.y) * 34.0 - 6.0 * age);
    return (2.5 * BLUE * body + 6.0 * WHITE * core) * square(along) * ease(1.0, 0.975, along);
}

// A spark gathers just before the ship breaks through.
vec3 flash() {
    float radius = length(corner * vec2(4.0, 1.0));
    float glow = square(saturate(1.0 - radius)) * 0.0035 / (radius * radius + 0.0001);
    float flare = exp(-abs(corner.y) * 130.0) * square(square(1.0 - abs(corner.x)));
    float burst = exp(-8.0 * max(age, 0.0)) * (1.5 + note_pulse(boom, 8.0));
    float power = age < 0.0 ? 0.4 * square(1.0 + age / 0.3) : burst;
    return (mix(BLUE, WHITE, saturate(0.15 * glow)) * glow + 2.5 * BLUE * flare) * power;
}

// A sharp front, with rays that trail inward from it.
vec3 shock() {
    float radius = length(corner) + 1e-4, inside = 0.97 - radius;
    float rays = square(noise_value(corner / radius * 26.0 + 40.0));
    float front = bell(square(inside / 0.022)) * (0.4 + rays);
    float wake = ease(-0.01, 0.01, inside) * exp(-inside * mix(22.0, 7.0, rays));
    return (mix(BLUE, WHITE, 0.35) * 2.5 * front + BLUE * wake) * exp(-6.0 * age);
}

void main() {
    vec3 light = kind == 0 ? streak() : kind == 1 ? flash() : shock();
    frag_color = vec4(light * ease(1.0, 0.6, age / life), 0.0);
}
