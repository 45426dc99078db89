// A failing video signal: bands tear sideways, colours split, and the new picture breaks in.
#include "lib/hash.glsl"

const float JUMPS = 10.0; // The tearing holds still between jumps.

vec3 signal(vec2 pixel, bool arrived) {
    pixel.x = mod(pixel.x, resolution.x);
    return arrived ? incoming_at(pixel) : outgoing_at(pixel);
}

vec3 transition(vec2 pixel) {
    vec2 uv = pixel / resolution;
    float damage = 4.0 * progress * (1.0 - progress), jump = floor(progress * JUMPS);
    vec3 band = hash3(vec3(floor(uv.y * 14.0), jump, 1.0));
    vec3 sliver = hash3(vec3(floor(uv.y * 90.0), jump, 2.0));
    float tear = step(0.5, band.x) * (band.y - 0.5) * 0.25 +
                 step(0.85, sliver.x) * (sliver.y - 0.5) * 0.1;
    vec2 torn = pixel + vec2(tear * damage * resolution.x, 0.0);

    // A block arrives once and stays, so that no part of the frame flashes back and forth.
    vec2 block = floor(uv * vec2(5.0, 28.0) + vec2(hash(floor(uv.y * 28.0)), 0.0));
    bool arrived = mix(0.15, 0.85, hash(block)) < progress;
    vec2 split = vec2(0.012 * damage * band.z * resolution.x, 0.0);
    vec3 color = vec3(signal(torn + split, arrived).r, signal(torn, arrived).g,
                      signal(torn - split, arrived).b);
    return color * (1.0 - 0.35 * damage * step(0.5, fract(uv.y * 90.0)));
}
