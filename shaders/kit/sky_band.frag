// Paints the galactic band: star clouds, a warm bulge, and the dust that crosses them.
// Alpha is how crowded the point stars are there.
#include "lib/maths.glsl"
#include "lib/noise.glsl"
#include "lib/sky_map.glsl"

vec4 scene(vec2 pixel) {
    vec3 dir = sky_map_direction(pixel / resolution);
    vec3 swirl = vec3(noise_fbm(dir * 5.0, 4), noise_fbm(dir * 5.0 + 17.0, 4), 0.5) - 0.5;
    float height = dir.y + 0.07 * swirl.x, central = exp(2.2 * (dir.z - 1.0));

    float disc = exp(-square(height / mix(0.10, 0.16, central))) + 0.22 * exp(-abs(height) / 0.2);
    float bulge = exp(-length(vec2(dir.x / 0.26, height / 0.13))) * ease(0.0, 0.6, dir.z);
    float clouds = square(2.0 * noise_fbm(dir * 9.0 + 3.0, 7));
    vec3 light = mix(vec3(0.42, 0.55, 1.0), vec3(1.0, 0.8, 0.66), central) * disc *
                 mix(0.55, 1.0, central) * (0.3 + 0.7 * clouds);
    light += vec3(1.0, 0.66, 0.38) * bulge * (1.4 + clouds);

    float knots = ease(0.66, 0.9, noise_fbm(dir * 13.0 + 3.0 * swirl + 40.0, 5));
    light += vec3(1.0, 0.2, 0.36) * 2.0 * knots * exp(-square(height / 0.11));

    // Dust takes blue first, so its edges are brown.
    float lanes = noise_fbm(dir * vec3(8.0, 15.0, 8.0) + 2.2 * swirl, 7);
    float dust = 5.0 * ease(0.36, 0.78, lanes) * exp(-square((height - 0.015) / 0.1));
    vec3 through = exp(-dust * vec3(0.75, 1.0, 1.35));
    return vec4(0.06 * light * through, saturate(disc) * through.r);
}
