// The star at the end of the tunnel, and the haze that it lights.
#include "staging.glsl"
#include "glint.glsl"

vec3 scene(vec2 pixel) {
    vec3 axis = bars_axes[0] * camera_basis;
    vec2 p = screen_point(pixel) - camera_focal * axis.xy / max(axis.z, 0.1);
    float risen = ease(0.2, 1.0, starlight);
    vec2 from_star = p / (0.02 + 0.085 * risen);
    float halo = 1.0 / square(1.0 + 0.11 * length_sq(from_star));
    return (vec3(1.5, 2.1, 3.6) * star_glint(from_star) +
            vec3(0.04, 0.2, 0.85) * halo * (1.0 + 0.3 * thump())) *
           risen;
}
