// A gas giant's wind in xy, and what it carries: the bands' tone in z and puffs of cloud in w.
// Eddies are the curl of noise (Bridson et al., "Curl-Noise for Procedural Fluid Flow", 2007).
#include "gas_giant_weather.glsl"

uniform float era;

float tiled(vec2 uv, float period) {
    return noise_gradient_tiled(vec3(uv * period, 0.37 + 3.0 * era), period);
}

float stream(vec2 uv) {
    return tiled(uv, 14.0) * 0.5 / 14.0 + tiled(uv, 33.0) * 0.8 / 33.0 +
           tiled(uv, 79.0) * 0.55 / 79.0;
}

vec4 scene(vec2 pixel) {
    const vec2 NUDGE = vec2(0.0005, 0.0);
    vec2 uv = pixel / resolution;
    float here = stream(uv), band = weather_band(uv.y);
    vec2 eddies = vec2(stream(uv + NUDGE.yx) - here, here - stream(uv + NUDGE)) / NUDGE.x;

    // Jets run where belt meets zone. The belts and the poles boil, and the zones are calm.
    float jet = weather_band(uv.y + 0.012) - weather_band(uv.y - 0.012);
    float polar = ease(0.17, 0.3, abs(uv.y - 0.5));
    float unrest = max(mix(1.0, 0.2, ease(0.4, 0.8, band)), polar) * (0.9 + tiled(uv, 5.0));
    vec2 wind = vec2(1.3 * jet * (1.0 - 0.7 * polar), 0.0) + eddies * unrest * vec2(1.15, 0.85);

    vec4 storm = weather_storm(uv);
    float reach = length(storm.xy), inside = ease(2.0, 0.9, reach);
    vec2 spin = vec2(-storm.y / 0.68, storm.x) * (0.5 + 34.0 * storm.z) * exp(-0.3 * reach * reach);
    wind = mix(wind, 0.14 * eddies, inside) + 1.6 * spin * ease(2.4, 1.4, reach);

    float puffs = tiled(uv, 40.0) + tiled(uv, 97.0) + 0.8 * tiled(uv, 230.0);
    float collar = mix(0.08, 0.95, storm.w), core = mix(1.0, 0.5, storm.w);
    float tone = mix(mix(band, collar, ease(1.7, 1.25, reach)), core, ease(1.05, 0.8, reach));
    return vec4(wind, tone, puffs);
}
