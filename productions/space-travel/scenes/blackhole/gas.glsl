// The light of the disc where a ray crosses it. For fragment shaders.
#pragma once
#include "flow.glsl"
#include "lib/hash.glsl"
#include "pixel_change.glsl"
#include "ray.glsl"

uniform sampler2D gas_map;
uniform Notes snare;

// Tiles of the gas map in a radian (x), and in a factor of e in the radius (y).
const vec2 LANE_TILING = vec2(0.5 / PI, 0.62), EDDY_TILING = vec2(2.0 / PI, 1.9);
const vec2 FROTH_TILING = vec2(11.0 / PI, 5.3);
const vec3 SPOT_LIGHT = vec3(16.0, 21.0, 32.0);

// The gas map at `place`, averaged over `blur`. Both are in radians and logarithms of the radius.
// It is laid out in spirals of `pitch`, and Kepler's law has since turned it by `turned`.
vec4 gas_at(vec2 place, vec2 blur, float turned, float pitch, vec2 tiling) {
    place.x += pitch * place.y - turned;
    blur.x += abs(pitch + 1.5 * turned) * blur.y;
    vec2 texels = blur * tiling * vec2(textureSize(gas_map, 0));
    return textureLod(gas_map, place * tiling, log2(max(texels.x, texels.y) + 1e-3) - 0.7);
}

// The knot that the last snare lit, with its tail. It is behind the hole, where both arches show
// it, and on the dim side.
float hot_spot(vec2 place, vec2 blur) {
    vec3 dice = hash_unit3(uint(snare.count), 1u);
    float age = min(snare.since, 4.0), orbit = 0.25 + 0.25 * dice.y;
    float head = PI - 0.3 - 0.6 * dice.x + orbit_speed(exp(-orbit)) * age;
    float behind = TAU * (fract((head - place.x) / TAU + 0.5) - 0.5);
    float width = 0.035 + blur.y, tail = behind > 0.0 ? 0.16 + 0.4 * age : 0.07;
    float off = length(vec2(behind / tail, (place.y - orbit) / width));
    return note_pulse(snare, 4.0) * exp(-1.3 * off) * 0.06 / width;
}

struct Gas {
    float cloud;   // How thick it lies, near 0.
    float threads; // The bright veins in it, near 0.
    float relief;  // How far its flank faces the hole, near 0.
};

// Three sizes of turbulence, each riding on the last. The lanes wind ever tighter.
Gas turbulence(vec2 place, vec2 blur, float speed, float outward) {
    float turned = speed * since_skim();
    vec4 lanes = gas_at(place, blur, speed * (0.5 * time + 1.0), 5.0, LANE_TILING);
    vec4 eddies = gas_at(place + vec2(0.0, 0.05 * lanes.r), blur, turned, 1.0, EDDY_TILING);
    vec4 froth = gas_at(place + vec2(0.0, 0.012 * eddies.r), blur, turned, 0.5, FROTH_TILING);
    float arms = sin(2.0 * (place.x - 0.08 * time) + 11.0 * place.y + 3.0 * lanes.r);
    float cloud = dot(vec3(lanes.r, eddies.r, froth.r) - 0.5, vec3(1.5, 1.25, 0.6));
    return Gas(cloud + 0.3 * arms * outward,
               (0.3 + lanes.g) * (0.2 + 1.7 * eddies.g + 1.1 * froth.g) - 0.35, eddies.b - 0.5);
}

// Premultiplied. `blur` is the pixel's size as a share of the radius: along the orbit (x) and
// across it (y). `gain` multiplies the power (x) and the heat (y).
vec4 disc_light(float nearness, float azimuth, float spin, vec2 blur, vec2 gain) {
    float inward = nearness * inner_radius / lensing;              // 1 at the inner edge.
    float outward = min(lensing / (nearness * outer_radius), 2.0); // 1 at the outer.
    vec2 place = vec2(azimuth, -log(inward));
    Gas gas = turbulence(place, blur, orbit_speed(inward), outward);

    // Thick cloud is cool on top, and more so far out, where it turns to soot.
    float grain = gas.threads + 0.9 * gas.relief - 1.5 * gas.cloud;
    float shift = frequency_shift(nearness, spin), seen = disc_heat(inward) * shift;
    float power = 1.55 * seen * seen * seen * shift *
                  exp2(grain * (2.0 + 0.4 * outward) - 2.8 * outward * outward);
    vec3 light = gas_glow(gain.x * power, gain.y * seen * shift * (1.0 + 0.1 * grain)) +
                 SPOT_LIGHT * hot_spot(place, blur) * max(0.7 + 0.8 * grain, 0.05);

    // At the inner edge the gas frays into threads as it falls, and at the outer into smoke.
    float frayed = inward + 0.25 * gas.cloud - 0.15 * gas.threads;
    float rim = square(ease(1.17, 0.86, frayed)) * ease(1.3, 1.1, inward);
    float depth = 4.0 * square(ease(SMOKE_REACH, 0.45, outward)) * exp2(1.5 * gas.cloud);
    float smoke = ease(0.0, 1.0, depth + ease(0.8, 0.5, outward));
    return vec4(disc * light, min(disc, 1.0)) * rim * smoke;
}

// Where a ray first meets the disc's plane: its azimuth, and how much that changes over a pixel.
vec2 first_azimuth(Ray ray) {
    vec3 node = ray_bearing(ray, ray.first_crossing);
    return vec2(atan(node.x, node.z + 1e-9), sqrt(length_sq(dFdx(node)) + length_sq(dFdy(node))));
}

// Near the photon sphere, neighbouring rays part by a factor of e in each radian. This is how far
// their 1 / r differs after `angle`, for each unit between their impact parameters.
float parting(float angle) { return 0.2 + exp(angle - 5.3); }

// Over this range of swept angles the images grow thin, and pass to the photon ring.
const vec2 RING_FROM = vec2(1.62, 1.78) * PI;

float ring_share(float angle) { return ease(RING_FROM.x, RING_FROM.y, angle); }
