// A deck of cumulus, marched at reduced size. Rays skip through clear air on the coarse shape
// alone, and take their few lit samples only inside it.
#pragma once
#include "kit/camera.glsl"
#include "kit/noise_volume.glsl"
#include "lib/hash.glsl"
#include "kit/weather.glsl"

uniform float cloud_cover = 0.5;   // [0, 1] From a clear sky to overcast
uniform float cloud_base = 1500.0; // [200, 6000] The height of their undersides
uniform float cloud_wind = 25.0;   // [0, 300] Metres a second
uniform float cloud_gap = 0.0;     // [0, 1] How far they part round the sun

const float DECK = 1500.0, HORIZON = 60000.0, EXTINCTION = 0.012;

vec3 drifted(vec3 p) { return p + cloud_wind * time * vec3(1.0, -0.1, 0.0); }

// Above zero inside a cloud. Flat below, and narrowing upward.
float bulk(vec3 p) {
    float level = (p.y - cloud_base) / DECK;
    vec2 noise = volume_noise(drifted(p) / vec3(14e3, 8e3, 12e3));
    return 0.7 * noise.x + 0.3 * noise.y - mix(0.62, 0.2, cloud_cover) - 0.22 * level * level -
           1.2 * max(0.14 - level, 0.0);
}

// What the billows eat out of it.
float erosion(vec3 p) {
    vec2 noise = volume_noise(drifted(p) / 2300.0);
    return 0.2 - 0.15 * noise.y - 0.1 * noise.x;
}

// A thin, rippled sheet far above the deck, over the clear sky.
vec3 high_sky(vec3 dir) {
    vec2 at = rotate(dir.xz / (abs(dir.y) + 0.08), 0.5) + 1e-4 * cloud_wind * time;
    vec2 broad = volume_noise(vec3(at * vec2(0.05, 0.13), 0.3));
    vec2 fine = volume_noise(vec3(at * vec2(0.5, 0.9) + 0.3 * broad.x, 0.7));
    float sheet = ease(0.45, 0.85, 0.75 * broad.x + 0.22 * fine.x + 0.14 * fine.y);
    vec3 lit = 0.7 * haze_color + 0.03 * sun_color + 1.5 * haze_glow(dir);
    return mix(sky_clear(dir), lit, 0.7 * sheet * ease(0.0, 0.15, dir.y));
}

// The share of the sun that the deck lets through to a point below it.
float cloud_shadow(vec3 p) {
    vec3 to_sun = sun_direction();
    float height = cloud_base + 0.2 * DECK;
    vec2 place = p.xz + to_sun.xz * (height - p.y) / max(to_sun.y, 0.1);
    float inside = bulk(vec3(place.x, height, place.y)) - 0.1 * cloud_gap;
    return mix(0.08, 1.0, ease(0.13, 0.05, inside));
}

// The ranges at which a ray enters and leaves the deck.
vec2 deck_span(vec3 origin, vec3 dir) {
    float rise = abs(dir.y) > 1e-4 ? dir.y : 1e-4;
    vec2 planes = (cloud_base + vec2(0.0, DECK) - origin.y) / rise;
    return vec2(max(min(planes.x, planes.y), 0.0), min(max(planes.x, planes.y), HORIZON));
}

// How a ray lies to the sun, which is the same all along it.
struct Sunward {
    vec3 to_sun;
    float lining;  // The light that is scattered on through a thin edge.
    float parting; // What is taken off the bulk, to open a gap round the sun.
};

Sunward sunward_of(vec3 dir) {
    vec3 to_sun = sun_direction();
    float toward = dot(dir, to_sun);
    return Sunward(to_sun, 0.15 * henyey_greenstein(toward, 0.75) + 0.08,
                   0.3 * cloud_gap * exp(90.0 * (toward - 1.0)));
}

// The light at a point where the bulk is `inside`, and in a the density.
vec4 cloud_sample(vec3 p, float inside, float range, Sunward sunward) {
    float wisps = volume_noise(drifted(p) / vec3(1300.0, 420.0, 1000.0)).x - 0.5;
    wisps *= 0.3 * exp(-range / 25e3);
    float depth = inside - erosion(p) + wisps, density = square(saturate(depth * 15.0 + 0.15));

    // Two looks toward the sun: a near one for the billows, and a far one for the mass.
    float beyond = bulk(p + 600.0 * sunward.to_sun) - sunward.parting;
    float near = mix(inside, beyond, 0.22) - erosion(p + 130.0 * sunward.to_sun) + wisps;
    float shadow = 24.0 * (max(near + 0.06, 0.0) + max(beyond - 0.04, 0.0));
    float sunlit = 0.13 * exp(-shadow) + sunward.lining / square(1.3 + 1.1 * shadow);
    float skylit = 0.2 + saturate((p.y - cloud_base) / DECK) + 0.3 * exp(-14.0 * abs(depth));
    return vec4(sun_color * sunlit + mix(haze_color, sky_color, 0.45) * skylit, density);
}

// What a ray gathers in the deck: see VOLUME_CLEAR. `first` is about where it meets cloud.
vec4 deck_march(vec3 origin, vec3 dir, float jitter, float care, out float first) {
    const float CLEAR_AIR = 0.02; // Any less bulk is all eroded.
    const float OPAQUE = 0.03;    // A ray stops when only this much gets through.
    vec2 span = deck_span(origin, dir);
    int samples = int(care * (quality == 0 ? 7.0 : quality == 1 ? 12.0 : 48.0));
    float coarseness = (quality == 0 ? 1.6 : quality == 1 ? 1.0 : 0.3) / max(care, 0.1);
    float t = span.x, end = span.y, stride = coarseness * (60.0 + 0.012 * t);
    Sunward sunward = sunward_of(dir);

    vec4 ray = VOLUME_CLEAR;
    first = t;
    for (int i = 0; i < samples && t < end && ray.a > OPAQUE; i++) {
        // Skip to the next cloud, by more strides at once the clearer the air.
        float inside = 0.0;
        vec3 p = origin;
        int skips = 24;
        do {
            p = origin + dir * (t + jitter * stride);
            inside = bulk(p) - sunward.parting;
            t += stride * (1.0 + floor(max(CLEAR_AIR - inside, 0.0) * 30.0));
        } while (--skips > 0 && inside <= CLEAR_AIR && t < end);

        vec4 cloud = cloud_sample(p, inside, t, sunward);
        float opacity = 1.0 - exp(-EXTINCTION * cloud.a * stride);
        first = mix(first, t, ray.a * ray.a);
        ray += ray.a * opacity * vec4(cloud.rgb, -1.0);
        if (t >= end || ray.a <= OPAQUE) break;
    }
    // A ray that stopped early counts as opaque.
    ray /= 1.0 - min(ray.a, OPAQUE) * (1.0 - ray.a);
    return vec4(ray.rgb, linearstep(OPAQUE + 0.001, 1.0, ray.a));
}

// The sky along a ray, and in a how much of the sun's disc would get through. `care` scales the
// number of samples; at 0 there are none.
vec4 clouds(vec3 origin, vec3 dir, vec2 pixel, float care) {
    float first = 0.0;
    vec4 deck = deck_march(origin, dir, pixel_jitter(pixel), care, first);
    // Far clouds sink into the sky, and all of it into the haze near the ground.
    vec4 seen = mix(VOLUME_CLEAR, deck, exp(-first / 40e3) * ease(HORIZON, 0.5 * HORIZON, first));
    float clarity = haze_clarity(origin, dir, min(0.6 * first + 1e3, 8e3));
    vec3 light = mix(haze_color + haze_glow(dir), seen.rgb + seen.a * high_sky(dir), clarity);
    return vec4(light, deck.a * sqrt(clarity));
}
