// The light of the disc where a ray crosses it. For fragment shaders.
#pragma once
#include "flow.glsl"
#include "lib/footprint.glsl"
#include "pixel_change.glsl"
#include "ray.glsl"

uniform sampler2D gas_map;

// Tiles of the gas map in a radian (x), and in a factor of e in the radius (y).
const vec2 LANE_TILING = vec2(0.5 / PI, 0.62), EDDY_TILING = vec2(2.0 / PI, 1.9);
const vec2 FROTH_TILING = vec2(11.0 / PI, 5.3);
const float MIST_REACH = 1.32; // The inner edge's radius over that at which the last gas is lost.
const vec3 MIST_LIGHT = vec3(0.1, 0.007, 0.002);

// The gas map at `place`, averaged over `blur`. Both are in radians and logarithms of the radius.
// It is laid out in spirals of `pitch`, and Kepler's law has since turned it by `turned`.
vec4 gas_at(vec2 place, vec2 blur, float turned, float pitch, vec2 tiling) {
    place.x += pitch * place.y - turned;
    blur.x += abs(pitch + 1.5 * turned) * blur.y;
    vec2 texels = blur * tiling * vec2(textureSize(gas_map, 0));
    float level = log2(max(texels.x, texels.y) + 1e-3) - 0.4;
    return textureLod(gas_map, place * tiling, level_stepped(level));
}

struct Gas {
    float cloud;   // How thick it lies, near 0.
    float threads; // The bright veins in it, near 0.
    float relief;  // How far its flank faces the hole, near 0.
};

// How near a crossing is to the disc's edges: each is 1 at its own.
float inwardness(float nearness) { return nearness * inner_radius / lensing; }
float outwardness(float nearness) { return min(lensing / (nearness * outer_radius), 2.0); }

bool meets_gas(float nearness) {
    return inwardness(nearness) < MIST_REACH && outwardness(nearness) < SMOKE_REACH;
}

// Three sizes of turbulence, each riding on the last. The lanes wind ever tighter.
Gas turbulence(vec2 place, vec2 blur, float nearness) {
    float speed = orbit_speed(inwardness(nearness)), turned = speed * since_skim();
    vec4 lanes = gas_at(place, blur, speed * (0.5 * time + 1.0), 5.0, LANE_TILING);
    blur *= 1.3; // The finer gas is squeezed where it rides on the coarser.
    vec4 eddies = gas_at(place + vec2(0.0, 0.05 * lanes.r), blur, turned, 1.0, EDDY_TILING);
    vec4 froth = gas_at(place + vec2(0.0, 0.012 * eddies.r), blur, turned, 0.5, FROTH_TILING);
    float arms = sin(2.0 * (place.x - 0.08 * time) + 11.0 * place.y + 3.0 * lanes.r);
    float cloud = dot(vec3(lanes.r, eddies.r, froth.r) - 0.5, vec3(1.5, 1.25, 0.6));
    return Gas(cloud + 0.3 * arms * outwardness(nearness),
               (0.3 + lanes.g) * (0.2 + 1.7 * eddies.g + 1.1 * froth.g) - 0.35, eddies.b - 0.5);
}

// Premultiplied. `gain` multiplies the power (x) and the heat (y).
vec4 disc_light(Gas gas, float nearness, float spin, vec2 gain) {
    float inward = inwardness(nearness), outward = outwardness(nearness);

    // Thick cloud is cool on top, and more so far out, where it turns to soot.
    float grain = gas.threads + 0.9 * gas.relief - 1.5 * gas.cloud;
    float shift = frequency_shift(nearness, spin), seen = disc_heat(inward) * shift;
    float power = 1.55 * seen * seen * seen * shift *
                  exp2(grain * (2.0 + 0.4 * outward) - 2.8 * outward * outward);
    vec3 light = gas_glow(gain.x * power, gain.y * seen * shift * (1.0 + 0.08 * grain));

    // At the inner edge the gas reddens into mist as it falls. At the outer it frays into smoke.
    float frayed = inward + 0.16 * gas.cloud - 0.08 * gas.threads;
    float rim = square(ease(1.2, 0.84, frayed)), mist = ease(MIST_REACH, 1.02, inward);
    vec3 embers = MIST_LIGHT * ease(1.25, 0.85, shift) * mist * max(1.0 + grain, 0.2);
    light = mix(embers, light, rim);
    float depth = 4.0 * square(ease(SMOKE_REACH, 0.45, outward)) * exp2(1.5 * gas.cloud);
    float smoke = ease(0.0, 1.0, depth + ease(0.8, 0.5, outward));
    return vec4(disc * light, min(disc, 1.0)) * mist * smoke;
}

// Over this range of swept angles the images grow thin, and pass to the photon ring.
const vec2 RING_FROM = vec2(1.62, 1.78) * PI;

float ring_share(float angle) { return ease(RING_FROM.x, RING_FROM.y, angle); }

// It stands in for the endless thinner rings inside it, and is graded up to be the hottest line.
const vec2 RING_GAIN = vec2(4.5, 1.3);
