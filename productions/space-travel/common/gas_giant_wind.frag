// A gas giant's wind in xy, and what it carries: the bands' tone in z and puffs of cloud in w.
// Eddies are the curl of noise (Bridson et al., "Curl-Noise for Procedural Fluid Flow", 2007).
#include "gas_giant_weather.glsl"

uniform float era;

float tiled(vec2 uv, float period) {
    return noise_gradient_tiled(vec3(uv * period, 0.37 + 3.0 * era), period);
}

float stream(vec2 uv) {
    return tiled(uv, 19.0) * 0.45 / 19.0 + tiled(uv, 47.0) * 0.7 / 47.0 +
           tiled(uv, 109.0) * 0.45 / 109.0;
}

vec2 eddies_at(vec2 uv) {
    const vec2 NUDGE = vec2(0.0005, 0.0);
    float here = stream(uv);
    return vec2(stream(uv + NUDGE.yx) - here, here - stream(uv + NUDGE)) / NUDGE.x;
}

// Jets run where belt meets zone. The belts and the poles boil, and the zones are calm.
vec2 open_wind(vec2 uv, float band, vec2 eddies) {
    float jet = weather_band(uv.y + 0.008) - weather_band(uv.y - 0.008);
    float polar = ease(0.17, 0.3, abs(uv.y - 0.5));
    float unrest = max(mix(1.0, 0.16, ease(0.35, 0.7, band)), polar);
    unrest *= max(0.8 + 1.9 * tiled(uv, 7.0), 0.15);
    return vec2(1.7 * jet * (1.0 - 0.7 * polar), 0.0) + eddies * unrest * vec2(1.1, 0.75);
}

// `storm` is as weather_storm gives it, and `reach` is 1 at its edge.
vec2 storm_wind(vec4 storm, float reach) {
    vec2 spin = vec2(-storm.y, storm.x) / STORM_OVAL * (0.35 + 40.0 * storm.z) *
                exp(-0.3 * reach * reach);
    return 1.6 * spin * ease(2.0, 1.2, reach);
}

// A storm has a core, and round it a collar of the opposite tone.
float storm_tone(float band, vec4 storm, float reach) {
    float collar = mix(0.22, 0.68, storm.w), core = mix(0.92, 0.3 + 0.3 * reach, storm.w);
    return mix(mix(band, collar, ease(1.45, 1.15, reach)), core, ease(1.05, 0.8, reach));
}

vec4 scene(vec2 pixel) {
    vec2 uv = pixel / resolution, eddies = eddies_at(uv);
    vec4 storm = weather_storm(uv);
    float band = weather_band(uv.y), reach = length(storm.xy), inside = ease(1.7, 0.9, reach);
    vec2 wind = mix(open_wind(uv, band, eddies), 0.22 * eddies, inside) + storm_wind(storm, reach);
    // The zones are one smooth deck, which the jets comb out into streaks.
    wind.x += 0.7 * ease(0.42, 0.85, band) * (1.0 - inside);
    float puffs = tiled(uv, 40.0) + tiled(uv, 97.0) + 0.8 * tiled(uv, 230.0);
    return vec4(wind, storm_tone(band, storm, reach), puffs);
}
