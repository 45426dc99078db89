// The galaxy from above, in one pass.
#include "disc.glsl"

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    return galaxy_seen(dir, open_glow(dir, old_stars_along(dir)));
}
