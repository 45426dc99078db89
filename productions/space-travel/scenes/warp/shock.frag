// The tunnel's mouth sweeps past as a ragged shock, which drags the sky out after it.
#include "common/plasma.glsl"
#include "heading.glsl"

uniform sampler2D sky_picture;

vec3 scene(vec2 pixel) {
    vec2 p = off_heading(camera_ray(pixel));
    float radius = length(p), reach = tunnel_reach(), open = ease(0.0, 0.05, reach);

    // Each colour's front is at a slightly different radius.
    float torn = plasma(2.0 * turns_of(p), 0.06 * radius / reach, 0.002).folds;
    vec3 behind = vec3(0.85, 0.858, 0.866) + 0.16 * sqrt(torn) - radius / reach;
    vec3 wake = exp(-abs(behind) / (0.02 + 0.25 * torn * step(0.0, behind)));
    vec3 shock = (CYAN + 0.15) * wake * open * (0.3 + 9.0 * torn) / (1.0 + 3.0 * radius * radius);

    vec2 uv = mix(pixel / resolution, 0.5 + 0.5 * heading_on_screen() / vec2(frame_aspect(), 1.0),
                  0.6 * open * exp(-4.0 * abs(behind.g)));
    return textureLod(sky_picture, uv, 0.0).rgb * ease(0.5 * reach, reach, radius) + shock;
}
