// The soft light, which needs few pixels. In a, the share of it that is behind the disc's sheet.
#include "glow.glsl"
#include "lib/color.glsl"

uniform sampler2D shafts;

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    OldStars old = old_stars_along(dir);
    vec3 before = old_light(old, sheet_range(camera_eye, dir));
    vec3 behind = light_behind(camera_eye, dir, old, before);

    float shade = mix(1.0, 0.15 + 0.85 * ease(-0.28, -0.02, dir.y), among_clouds());
    float open = textureLod(shafts, pixel / resolution, 0.0).r;
    vec3 light = (before + behind) * shade + young_haze(dir) +
                 open * core_scatter(distance(dir, -normalize(camera_eye)));
    return vec4(light * adaptation, shade * luminance(behind) / (luminance(light) + 1e-6));
}
