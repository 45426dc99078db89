// A failing video signal: bands tear sideways, colours split, and the new picture breaks in.
#include "lib/hash.glsl"

// Each band jumps in its own time, so the frame is never still, yet no part of it flickers.
const float JUMPS = 2.0;

// For the band `number`, dice (xyz) and whether it is torn (w). Both hold still between jumps.
vec4 band_state(float number, float seed) {
    float lead = hash(vec2(number, seed)), jump = floor(progress * (JUMPS + 2.0) + lead - 0.5);
    return vec4(hash3(vec3(number, jump, seed)), jump < 1.0 || jump > JUMPS ? 0.0 : 1.0);
}

vec3 signal(vec2 pixel, bool arrived) {
    pixel.x = mod(pixel.x, resolution.x);
    return arrived ? incoming_at(pixel) : outgoing_at(pixel);
}

vec3 transition(vec2 pixel) {
    vec2 uv = pixel / resolution;
    vec4 band = band_state(floor(uv.y * 14.0), 1.0), sliver = band_state(floor(uv.y * 90.0), 2.0);
    float tear = band.w * step(0.5, band.x) * (band.y - 0.5) * 0.25 +
                 sliver.w * step(0.85, sliver.x) * (sliver.y - 0.5) * 0.1;
    vec2 torn = pixel + vec2(tear * resolution.x, 0.0);

    // A block arrives once and stays, so that no part of the frame flashes back and forth.
    vec2 block = floor(uv * vec2(5.0, 28.0) + vec2(hash(floor(uv.y * 28.0)), 0.0));
    bool arrived = mix(0.15, 0.85, hash(block)) < progress;
    vec2 split = vec2(0.012 * band.w * band.z * resolution.x, 0.0);
    vec3 color = vec3(signal(torn + split, arrived).r, signal(torn, arrived).g,
                      signal(torn - split, arrived).b);
    float damage = 4.0 * progress * (1.0 - progress);
    return color * (1.0 - 0.35 * damage * step(0.5, fract(uv.y * 90.0)));
}
