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
    float clouds = noise_fbm(dir * vec3(4.0, 13.0, 4.0) + 1.6 * eddy, 7);
    float lanes = noise_fbm(dir * vec3(5.0, 34.0, 5.0) + 2.5 * eddy + 30.0, 6);
    float height = abs(dir.y + 0.08 * eddy.y);
    float dust = (exp(-height / 0.09) + 0.4 * exp(-height / 0.24)) * (0.3 + 2.8 * clouds * clouds);
    dust *= 1.0 - 0.6 * ease(0.45, 0.75, lanes) * exp(-height / 0.2);

    vec3 scattered = vec3(1.0, 0.62, 0.28) * 1.3 * exp(-from_sun / 0.13) +
                     DUST_GLOW * 0.75 * exp(-square(from_sun / 0.52)) +
                     vec3(0.012, 0.062, 0.1) * ease(0.25, 0.95, from_sun);
    vec3 aureole = vec3(1.0, 0.5, 0.2) * (1.5 * exp(-from_sun / 0.06) + 0.25 * exp(-from_sun / 0.2));
    return scattered * (dust + 0.04) + aureole;
}
