// The logo, seen directly. Where it is opaque it writes depth, so nothing is shaded behind it.
#include "logo.glsl"

void main() {
    LogoView view =
        logo_view(camera_eye, camera_ray(gl_FragCoord.xy), camera_pixel_angle(), quality);
    vec4 letters = logo_solid(logo, view, staging_bars());
    frag_color = letters;
    gl_FragDepth = letters.a > 0.999 ? 0.0 : 1.0;
}
