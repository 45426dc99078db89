// The galactic band, slanting behind the farthest layer.
#include "kit/sky.glsl"

uniform float travel;

vec3 scene(vec2 pixel) {
    vec2 p = rotate(screen_point(pixel) + vec2(0.022 * travel, -0.3), -0.38);
    vec3 dir = normalize(vec3(p, 2.2));
    dir.xz = rotate(dir.xz, -0.55);
    return sky_band(dir).rgb * vec3(0.6, 0.62, 0.95);
}
