// The galaxy from low down, in one pass.
#include "clouded_glow.glsl"
#include "disc.glsl"

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    return galaxy_seen(dir, clouded_glow(dir, pixel / resolution));
}
