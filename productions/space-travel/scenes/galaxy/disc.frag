// The galaxy from above, where no cloud stands before it.
#include "disc.glsl"

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    OldStars old = old_stars_seen(camera_eye, dir, core_power(), disc_haze);
    return galaxy_seen(dir, old, sheet_range(camera_eye, dir)) * vec4(vec3(adaptation), 1.0);
}
