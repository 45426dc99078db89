// Lights the star picture: its stars shine on the gas round them, behind lanes of dust.
// Colour is stored as its square root; alpha says how many faint stars show.
#include "lib/maths.glsl"
#include "lib/noise.glsl"

uniform Image stars = "stars.png"; // The sky's picture: each of its pixels is lit as a star

// The picture, blurred over `reach` of its width.
vec3 starlight(vec2 uv, float reach) {
    float level = log2(max(0.9 * reach * float(textureSize(stars, 0).x), 1.0));
    vec3 sum = vec3(0.0);
    vec2 arm = vec2(0.6 * reach, 0.0);
    for (int i = 0; i < 5; i++)
        sum += textureLod(stars, uv + rotate(arm, TAU * float(i) / 5.0), level).rgb;
    return sum / 5.0;
}

vec4 scene(vec2 pixel) {
    vec2 uv = pixel / resolution, p = 13.0 * uv;
    vec2 swirl = vec2(noise_fbm(p, 5), noise_fbm(p + 31.0, 5)) - 0.5;
    float gas = noise_fbm(1.7 * p + 1.4 * swirl, 5), grain = noise_fbm(9.0 * p + 3.0 * swirl, 4);
    float dust = noise_fbm(1.2 * p + swirl + 9.0, 5) + 0.13 * (grain - 0.5);
    float clear = smoothstep(0.36, 0.56, dust), lining = exp(-square((dust - 0.52) * 26.0));
    gas *= 0.7 + 0.6 * grain;

    vec3 lit = starlight(uv + 0.07 * swirl, 0.045);
    lit = 42.0 * lit / (1.0 + 18.0 * length(lit));
    vec3 light = lit * lit * (1.5 * gas * gas * gas + 0.25 * lining * gas);
    light += vec3(0.04, 0.015, 0.16) * length(lit) * gas;
    light += 0.13 * square(length(light)) * vec3(0.9, 0.6, 0.7); // The brightest gas pales.
    light = light * mix(0.03, 0.8, clear) + 0.15 * starlight(uv, 0.004) * gas;
    return vec4(sqrt(0.5 * light), (0.3 + length(lit)) * mix(0.2, 1.0, clear));
}
