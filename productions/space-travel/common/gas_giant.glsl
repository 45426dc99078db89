// A gas giant's globe: where a ray meets it, and its clouds. It needs part_gas_giant.
// The globe has radius 1 and is centred on zero, with its pole along y.
#pragma once
#include "lib/maths.glsl"
#include "lib/noise.glsl"

uniform sampler2D giant_cloud_map;

struct GlobeHit {
    vec3 normal;    // A ray that misses gets the nearest point of the limb.
    float range;    // From the ray's origin.
    float facing;   // The cosine between the normal and the way back along the ray.
    float altitude; // Of the ray at its lowest: negative if it hits.
    float pixel;    // The width of a pixel there.
    float cover;    // How much of the pixel the globe fills.
};

GlobeHit globe_hit(vec3 origin, vec3 dir, float pixel_angle) {
    float along = max(-dot(origin, dir), 0.0);
    vec3 closest = origin + along * dir;
    float miss = length(closest), facing = sqrt(max(1.0 - miss * miss, 0.0));
    float range = along - facing, pixel = max(range * pixel_angle, 1e-6);
    return GlobeHit(normalize(closest - facing * dir), range, facing, miss - 1.0, pixel,
                    saturate(0.5 + (1.0 - miss) / pixel));
}

// The Mercator map's coordinates under a normal, once the globe has turned by `spin`.
vec2 giant_map_uv(vec3 normal, float spin) {
    float sine = clamp(normal.y, -0.999, 0.999);
    return vec2(atan(normal.x, normal.z + 1e-9) - spin, 0.5 * log((1.0 + sine) / (1.0 - sine))) /
               PI + 0.5;
}

// All in [0, 1]. x: the tone, from belt to zone. y: the height of the wisps. z: the great storm.
// w: the tone that the latitude would have with no weather.
vec4 giant_clouds(GlobeHit globe, vec2 uv) {
    float level = sqrt(max(1.0 - square(globe.normal.y), 0.01));
    float texels = globe.pixel * float(textureSize(giant_cloud_map, 0).x) / (PI * level);
    // The map ends short of the poles, and is mirrored to reach them.
    uv.y = 1.0 - abs(1.0 - abs(uv.y));
    // Most of the foreshortening is filtered out: all of it would blur the limb.
    return textureLod(giant_cloud_map, uv, log2(texels) - 0.85 * log2(globe.facing + 0.03) - 0.35);
}

// At each note a flash runs along a chain of storm cells, and lights the clouds from within.
// It strikes somewhere about the place whose normal has `near` for its x and y.
// It shows between the `wisps`, which are the y of giant_clouds.
vec3 giant_lightning(GlobeHit globe, Notes notes, vec2 near, float wisps) {
    vec3 dice = hash_unit3(uint(notes.count), 4u);
    vec2 offset = globe.normal.xy - near - vec2(0.5, 0.4) * (dice.xy - 0.5);
    float cells = square(square(noise_value(70.0 * offset + 9.0 * dice.z)));
    float chain = square(1.0 + length_sq(offset / vec2(0.04, 0.008)));
    float around = square(1.0 + length_sq(offset / vec2(0.09, 0.055)));
    float flash = note_pulse(notes, 6.0) * ease(-0.02, 0.01, notes.since - 0.8 * abs(offset.x));
    return flash * square(ease(0.75, 0.25, wisps)) *
           (vec3(3.0, 3.6, 5.0) * cells / chain + vec3(0.07, 0.13, 0.34) / around);
}
