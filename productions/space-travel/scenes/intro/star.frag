// The star at the end of the tunnel, and the haze that it lights.
#include "staging.glsl"
#include "glint.glsl"

vec4 scene(vec2 pixel) {
    vec3 axis = bars_axes[0] * camera_basis;
    vec2 p = screen_point(pixel) - camera_focal * axis.xy / max(axis.z, 0.1);
    vec2 from_star = p / (0.02 + 0.085 * starlight);
    float halo = 1.0 / square(1.0 + 0.11 * length_sq(from_star));
    vec3 light = vec3(1.5, 2.1, 3.6) * star_glint(from_star) +
                 vec3(0.04, 0.2, 0.85) * halo * (1.0 + 0.3 * thump());
    return vec4(light * starlight, 0.0);
}
