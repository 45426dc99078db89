// The open air: an analytic sky, its sun, haze, and how every surface is lit. Lengths are metres,
// and the sea is at y = 0. A scene sets its mood by these parameters, in the timeline or as tracks.
#pragma once
#include "lib/lighting.glsl"
#include "lib/maths.glsl"
#include "lib/volume.glsl"

uniform vec3 sun = vec3(0.3, 0.12, -1.0);         // The way to the sun, of any length
uniform vec3 sun_color = vec3(3.0, 2.1, 1.2);     // [color] Of a white surface that faces it
uniform vec3 sky_color = vec3(0.02, 0.045, 0.08);  // [color] Overhead
uniform vec3 haze_color = vec3(0.11, 0.145, 0.18); // [color] Of the horizon, away from the sun
uniform float haze = 0.15;                        // [0, 100] Optical depth of a km at sea level
uniform float haze_height = 700.0;                // [10, 5000] Over which it thins by a factor of e

vec3 sun_direction() { return sun * inversesqrt(max(length_sq(sun), 1e-12)); }

// The sunlight that deep haze scatters back along a ray.
vec3 haze_glow(vec3 dir) {
    float toward = dot(dir, sun_direction());
    return sun_color * (0.013 * henyey_greenstein(toward, 0.6) +
                        0.0012 * henyey_greenstein(toward, 0.9));
}

// The share of light that survives `reach` metres of haze, from `origin` along `dir`.
float haze_clarity(vec3 origin, vec3 dir, float reach) {
    float climb = max(dir.y * reach / haze_height, -40.0);
    float mean = abs(climb) > 0.01 ? (1.0 - exp(-climb)) / climb : 1.0;
    return exp(-1e-3 * haze * exp(-origin.y / haze_height) * mean * reach);
}

// `light`, as seen from that far away.
vec3 hazed(vec3 light, vec3 origin, vec3 dir, float reach) {
    return mix(haze_color + haze_glow(dir), light, haze_clarity(origin, dir, reach));
}

// The sky with no clouds and no sun's disc. At the horizon it is the haze.
vec3 sky_clear(vec3 dir) {
    float low = 1.0 / (1.0 + 7.0 * max(dir.y, 0.0));
    return mix(sky_color, haze_color, low * low) + haze_glow(dir) * low;
}

// The sun's disc and its glare, as a multiple of sun_color. It is bright enough to bloom.
float sun_disc(vec3 dir) {
    const float SUN_RADIUS = 0.011, SUN_BRIGHTNESS = 60.0;
    float off = distance(dir, sun_direction()) / SUN_RADIUS;
    return SUN_BRIGHTNESS * (ease(1.15, 0.7, off) + 0.03 / square(1.0 + 0.2 * off * off));
}

// What a matte white surface gathers from the sky and the ground.
vec3 sky_ambient(vec3 normal) {
    vec3 dome = mix(haze_color, sky_color, 0.55 + 0.2 * normal.y) +
                0.015 * sun_color * (1.0 + dot(normal, sun_direction()));
    return dome * (0.85 + 0.65 * normal.y);
}

// The one lighting function, for marched and rasterised surfaces alike. `sunlit` and `open` are
// the shares of the sun and of the sky that the surface sees.
vec3 shade(Material material, vec3 normal, vec3 to_eye, float sunlit, float open) {
    vec3 mirrored = reflect(-to_eye, normal), ambient = sky_ambient(normal);
    vec3 around = mix(sky_clear(mirrored) * mix(0.15, 1.0, ease(-0.2, 0.1, mirrored.y)), ambient,
                      material.roughness);
    // A rough surface hides its own grazing facets.
    vec3 sheen = fresnel(material, mix(dot(normal, to_eye), 1.0, 0.8 * material.roughness));
    return sun_color * sunlit * light_ggx(material, normal, to_eye, sun_direction()) +
           open * (material.albedo * (1.0 - material.metal) * ambient + sheen * around);
}
