// Follows the wind backward from each place, and gathers what it picked up on the way there.
// The channels are those of giant_clouds in gas_giant.glsl.
#include "gas_giant_weather.glsl"

uniform sampler2D early_wind;
uniform sampler2D late_wind;

const int STEPS = 12;
const float STEP = 0.0018;

// Moves `uv` upwind. Returns the mean tone and puffs on the way, then the same at its end.
vec4 upwind(sampler2D wind, inout vec2 uv) {
    vec2 sum = vec2(0.0), last = vec2(0.0);
    for (int i = 0; i < STEPS; i++) {
        vec4 air = textureLod(wind, uv, 0.0);
        uv -= STEP * air.xy;
        last = air.zw;
        sum += last;
    }
    return vec4(sum / float(STEPS), last);
}

// The tone and the wisps.
vec2 gathered(vec2 pixel) {
    vec2 uv = pixel / resolution;
    float fresh = textureLod(late_wind, uv, 0.0).w;
    vec4 late = upwind(late_wind, uv);
    vec4 early = upwind(early_wind, uv);
    return vec2(0.3 * late.z + 0.48 * early.x + 0.22 * early.z,
                0.1 * fresh + 0.3 * late.y + 0.25 * late.w + 0.6 * early.y + 0.1 * early.w);
}

// Where the wind has drawn a filament finer than a texel, a ring of samples keeps it unbroken.
vec2 gathered_smoothly(vec2 pixel) {
    const int RING = 4;
    vec2 sum = gathered(pixel), contrast = fwidth(sum);
    int more = contrast.x + 0.8 * contrast.y > 0.2 ? RING : 0;
    for (int i = 0; i < more; i++)
        sum += gathered(pixel + rotate(vec2(0.63, 0.3), TAU * float(i) / float(RING)));
    return sum / float(more + 1);
}

vec4 scene(vec2 pixel) {
    vec4 storm = weather_storm(pixel / resolution);
    vec2 carried = gathered_smoothly(pixel);
    float tone = carried.x, wisps = carried.y, reach = length(storm.xy);
    float great = storm.w * ease(1.15, 0.75, reach + 0.25 * wisps);
    // The great storm's own bands wind into its eye.
    vec2 wound = rotate(storm.xy, 5.0 * reach + 1.5 * wisps);
    tone += great * 0.9 * (noise_fbm(2.2 * wound, 3) - 0.5);
    return vec4(tone, 0.5 + 0.8 * wisps, great, weather_band(pixel.y / resolution.y));
}
