// The lake, which mirrors the night, the logo and the scroller.
#include "common/intro/lake.glsl"
#include "common/intro/night.glsl"
#include "scroller.glsl"

uniform sampler2D mirror_image;

const float IMAGE = 0.55; // How strongly the water shows the logo.

// The slope of the rings that spread over the water from under the logo when it lands.
float landing_rings(Lake lake) {
    float behind = 0.75 * landed - length(lake.point.xz);
    return sin(16.0 * behind) * saturate(10.0 * behind) * ease(1.3, 0.0, behind) *
           ease(0.3, 0.05, lake.blur) * lake.wet;
}

// The water's own light: the ripples that tilt toward the afterglow lay a glittering path to it.
vec3 glitter(vec3 dir, vec2 slope) {
    float path = 1.0 / square(1.0 + square(dir.x / (0.07 + abs(dir.y))));
    return vec3(0.001, 0.002, 0.012) * max(1.0 + slope.y, 0.0) +
           0.5 * AFTERGLOW * path * square(ease(0.1, 1.1, slope.y));
}

vec3 scroller_image(vec2 p, vec2 slope) {
    float depth = max(scroller_shore() - p.y, 0.0);
    p += vec2(0.05 * slope.x, 1.85 + 0.16 * slope.y) * depth;
    return scroller(p, 0.05 * depth).rgb * 0.13 * (1.0 - opening) * step(1e-4, depth);
}

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    Lake lake = lake_seen(camera_eye, dir, camera_pixel_angle());
    float rings = landing_rings(lake);
    vec2 slope = ripples(lake, time) + vec2(0.0, 3.0 * rings);
    vec3 bounced = lake_bounce(dir, slope);
    vec3 light = night(bounced, camera_pixel_angle(), AFTERGLOW, 0.0, time, vec4(0.0));
    light += vec3(0.4, 0.9, 2.0) * square(max(rings, 0.0) * rings) * square(0.7 + slope.x);
    vec3 mirroring = lake.mirroring * max(1.0 + 0.55 * slope.y * lake.wet, 0.0);
    light = light * mirroring + glitter(dir, slope) * lake.wet;

    vec2 shift = vec2(0.03, 0.1) * slope * max(-dir.y, 0.0);
    vec4 image = textureLod(mirror_image, pixel / resolution + shift, 0.0) * IMAGE * lake.wet;
    return image.rgb * mirroring + light * (1.0 - image.a) +
           scroller_image(screen_point(pixel), slope);
}
