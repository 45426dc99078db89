// Paints the clouds of dust, each in its own cell of an atlas.
// r: cover. g: the light that reaches it from above and behind. b: the same from the gas beneath.
#include "clouds.glsl"
#include "lib/maths.glsl"
#include "lib/noise.glsl"

// `place` is from -1 to 1 over the cell. The crown is sheared, as if by a wind.
float density(vec2 place, float seed) {
    vec2 p = vec2(4.2 * place.x - 1.0 * place.y, 1.5 * place.y) + 17.0 * seed;
    p += 0.8 * vec2(noise_fbm(1.3 * p, 3), noise_fbm(1.3 * p + 9.0, 3));
    float billows = 0.0, weight = 0.5;
    for (int octave = 0; octave < 7; octave++, weight *= 0.63) {
        billows += weight * (abs(2.0 * noise_value(p) - 1.0) - 0.4);
        p = mat2(1.7, 1.2, -1.2, 1.7) * p + 3.1;
    }
    float body = saturate(1.0 - length_sq(place));
    return max(0.75 * body - 0.3 + 1.5 * billows * sqrt(body), 0.0);
}

float light_from(vec2 toward, vec2 place, float seed) {
    float depth = 0.0;
    for (float reach = 0.04; reach < 0.5; reach *= 3.0)
        depth += density(place + toward * reach, seed) * sqrt(reach);
    return depth;
}

vec4 scene(vec2 pixel) {
    vec2 cells = pixel / resolution * vec2(CLOUD_CELLS), place = 2.0 * fract(cells) - 1.0;
    float seed = floor(cells.x) + float(CLOUD_CELLS.x) * floor(cells.y);
    float here = density(place, seed), above = light_from(vec2(-0.15, 1.0), place, seed);
    float rim = exp(-11.0 * above - 1.5 * here);
    float foot = saturate(0.4 + 2.5 * (above - here)) * ease(0.7, -0.7, place.y);
    return vec4(ease(0.0, 0.36, here) * ease(-0.85, 0.0, place.y), sqrt(rim), foot, 1.0);
}
