// The copper bars. They are in shade behind the logo, so that it always reads.
#include "logo.glsl"

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    vec4 bars = copper_bars(staging_bars(), camera_eye, dir, camera_pixel_angle());
    LogoView view = logo_view(camera_eye, dir, 0.0, 0);
    float shade = 0.8 * ease(5.0, 0.0, logo_clearance(logo, view, view.point * vec2(1.2, 1.3))) *
                  ease(0.6, 0.1, launch);
    float flash = mix(0.6, 0.2, opening) * thump(); // The tunnel has its own surges.
    return vec4(bars.rgb * (1.0 + flash) * (1.0 - shade), bars.a);
}
