// The intro's copper bars, which run through the last figure's beads.
#include "common/intro/copper.glsl"
#include "kit/camera.glsl"

uniform float bar_tips;

vec4 scene(vec2 pixel) {
    Carousel bars = straight_bars(TAU * (beat - beats) / 18.0);
    bars.ends.y = bar_tips;
    return copper_bars(bars, camera_eye, camera_ray(pixel), camera_pixel_angle());
}
