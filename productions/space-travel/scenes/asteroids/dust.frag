// Bakes the glow of the belt's dust in every direction: gold where it scatters the sun forward, and
// teal away from it.
#include "lib/noise.glsl"
#include "lib/sky_map.glsl"
#include "light.glsl"

vec3 scene(vec2 pixel) {
    vec3 dir = sky_map_direction(pixel / resolution);
    float from_sun = distance(belt_basis() * dir, to_sun);

    // Orbits shear the clouds out along the belt.
    vec3 eddy = vec3(noise_fbm(4.0 * dir, 3), noise_fbm(4.0 * dir + 9.0, 4), 0.5) - 0.5;
    float clouds = noise_fbm(dir * vec3(5.0, 12.0, 5.0) + 1.8 * eddy, 7);
    float lanes = noise_fbm(dir * vec3(5.0, 34.0, 5.0) + 2.5 * eddy + 30.0, 6);
    float height = abs(dir.y + 0.08 * eddy.y);
    float dust = exp(-height / 0.09) + 0.6 * exp(-height / 0.3);
    dust *= 0.2 + 6.0 * clouds * clouds * clouds;
    dust *= 1.0 - 0.75 * ease(0.48, 0.68, lanes) * exp(-height / 0.2);

    vec3 scattered = vec3(1.0, 0.55, 0.22) * 0.6 * exp(-from_sun / 0.1) +
                     vec3(1.0, 0.32, 0.08) * 0.3 * exp(-square(from_sun / 0.46)) +
                     vec3(0.016, 0.085, 0.13) * ease(0.25, 0.75, from_sun);
    float aureole = 1.1 * exp(-from_sun / 0.04) + 0.12 * exp(-from_sun / 0.15);
    return scattered * (dust + 0.04) + vec3(1.0, 0.45, 0.16) * aureole;
}
