// The intro's copper bars, which run through the last figure's beads.
#include "common/intro/copper.glsl"
#include "kit/camera.glsl"

uniform float bar_tips;

vec4 scene(vec2 pixel) {
    Carousel bars = straight_bars(TAU * (beat - beats) / 8.0);
    bars.ends.y = bar_tips;
    float before = 0.0;
    return copper_bars(bars, camera_eye, camera_ray(pixel), 1e3, camera_pixel_angle(),
                       Screen(1e3, 0.0), before);
}
