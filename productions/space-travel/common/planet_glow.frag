// The light that the air scatters toward the eye, for this frame's sun. See glow_uv.
#include "planet.glsl"

uniform vec3 planet_sun;

vec3 scene(vec2 pixel) {
    const float BOUNCES = 1.5; // Stands in for light that scatters more than once.
    vec3 sun = vec3(length(planet_sun.xz), planet_sun.y, 0.0), through = vec3(1.0);
    vec3 dir = glow_ray(pixel / resolution);
    vec3 light = air_scatter(PLANET_AIR, ORBIT_EYE, dir, sun, 12, through);
    return light * SUNLIGHT * BOUNCES;
}
