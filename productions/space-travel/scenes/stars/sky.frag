// The galactic band, slanting behind the farthest layer.
#include "kit/sky.glsl"

uniform float travel;

const float FOCAL = 2.0;

vec3 scene(vec2 pixel) {
    vec2 p = rotate(screen_point(pixel) + vec2(0.022 * travel, -0.3), -0.38);
    vec3 dir = normalize(vec3(p, FOCAL));
    dir.xz = rotate(dir.xz, -0.55);
    vec4 band = sky_band(dir);
    return band.rgb * vec3(0.75, 0.8, 1.35) + band.a * sky_stars(dir, FOCAL, band.a);
}
