// The logo, seen directly.
#include "logo.glsl"

void main() {
    LogoView view =
        logo_view(camera_eye, camera_ray(gl_FragCoord.xy), camera_pixel_angle(), quality);
    frag_color = logo_solid(logo, view, staging_bars());
}
