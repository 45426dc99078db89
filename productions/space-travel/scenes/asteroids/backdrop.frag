// Where no mesh hides them, the stars and the sun.
#include "backdrop.glsl"
#include "kit/sky.glsl"

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    vec4 dust = haze_at(pixel);
    float from_sun = distance(dir, to_sun) / SUN_RADIUS;
    vec3 disc = SUNLIGHT * 12.0 * square(square(ease(2.0, 0.3, from_sun)));
    vec3 stars = 0.6 * sky_stars(dir, camera_focal, 0.35) * exp(-18.0 * (dust.r + dust.g));
    return backdrop(pixel, dust, disc + stars);
}
