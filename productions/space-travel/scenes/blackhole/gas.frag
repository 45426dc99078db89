// Paints a tile of the disc's gas: its orbit runs along x, and the logarithm of the radius up y.
// r: clouds. g: the glowing veins between them. b: how much of the inner disc's light a cloud's
// flank catches.
#include "lib/maths.glsl"
#include "lib/noise.glsl"

float tiled(vec2 uv, float period, float seed) {
    return noise_gradient_tiled(vec3(uv * period, seed + 0.5), period);
}

vec4 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    vec2 p = uv + 0.05 * vec2(tiled(uv, 6.0, 1.0), tiled(uv, 6.0, 3.0));
    p += 0.014 * vec2(tiled(p, 19.0, 5.0), tiled(p, 19.0, 7.0));

    float clouds = 0.0, veins = 0.0, relief = 0.0, weight = 1.0;
    for (int octave = 0; octave < 7; octave++, weight *= 0.7) {
        float noise = tiled(p + 0.31 * float(octave), float(7 << octave), 2.0 * float(octave));
        clouds += weight * noise;
        veins += weight * square(ease(0.16, 0.0, abs(noise + 0.4 * clouds)));
        relief += weight * weight * abs(noise);
    }
    float flank = 0.011 * resolution.y * dFdy(relief);
    return vec4(0.5 + 0.62 * clouds, 0.55 * veins, 0.5 + flank, 1.0);
}
