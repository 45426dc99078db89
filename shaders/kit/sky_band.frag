// Paints the galactic band: star clouds, a warm bulge, and the dust that crosses them.
// Alpha is how crowded the point stars are there.
#include "lib/maths.glsl"
#include "lib/noise.glsl"
#include "lib/sky_map.glsl"

// Noise about zero whose fine octaves stay strong, as they do in turbulent gas. The second sum is
// of its creases, which make filaments.
vec2 ragged(vec3 p, int octaves) {
    const mat3 NEXT_OCTAVE = mat3(2.0, -1.0, 2.0, 2.0, 2.0, -1.0, -1.0, 2.0, 2.0) * (2.1 / 3.0);
    vec2 sum = vec2(0.0);
    float amplitude = 1.0;
    for (int i = 0; i < octaves; i++, amplitude *= 0.68) {
        float value = noise_value(p) - 0.5;
        sum += amplitude * vec2(value, 0.16 - abs(value));
        p = NEXT_OCTAVE * p + 5.3 + 0.9 * value;
    }
    return sum;
}

vec4 scene(vec2 pixel) {
    vec3 dir = sky_map_direction(pixel / resolution);
    vec3 swirl = vec3(noise_fbm(dir * 5.0, 2), noise_fbm(dir * 5.0 + 17.0, 2), 0.5) - 0.5;
    float height = dir.y + 0.05 * swirl.x, central = exp(2.2 * (dir.z - 1.0));
    vec2 clouds = ragged(dir * 8.0 + 3.0, 6);
    vec2 lanes = ragged(dir * vec3(7.0, 12.0, 7.0) + 1.1 * swirl, 7);

    float disc = exp(-square(height / mix(0.085, 0.13, central))) + 0.2 * exp(-abs(height) / 0.17);
    float bulge = exp(-length(vec2(dir.x / 0.22, height / 0.12))) * ease(0.0, 0.6, dir.z);
    float grain = 0.75 + 0.5 * noise_value(dir * 330.0 + 9.0 * swirl);
    float stars = disc * exp(1.3 * clouds.x) * grain;
    vec3 young = vec3(0.5, 0.65, 1.0), old = vec3(1.0, 0.84, 0.72);
    vec3 light = mix(young, old, saturate(central - 1.5 * abs(height))) * stars *
                 mix(0.85, 1.0, central);
    light += vec3(1.0, 0.72, 0.45) * bulge * (2.4 + 1.5 * clouds.x);

    // Hydrogen glows in knots along the plane.
    float knots = ease(0.7, 1.05, noise_value(dir * 15.0 + 40.0) + 0.5 * clouds.y + 0.2 * lanes.x);
    light += vec3(1.0, 0.25, 0.45) * knots * exp(-square(height / 0.08));

    // A rift runs along the plane, and filaments stand off it. Dust takes blue first, so its edges
    // are brown; the stars on our side of it keep it from black.
    float rift = exp(-square((height - 0.012 + 0.07 * swirl.y) / 0.05));
    float dust = 0.5 * exp(3.0 * lanes.x + 2.6 * lanes.y) *
                 (2.6 * rift + exp(-square(height / 0.17)));
    vec3 through = exp(-dust * vec3(0.8, 1.0, 1.25));
    return vec4(0.062 * (light * through + 0.05 * young * disc), saturate(stars * through.r));
}
