// The soft light from above, for sheet.frag.
#include "glow_out.glsl"

void main() {
    vec3 dir = camera_ray(gl_FragCoord.xy);
    write_glow(open_glow(dir, old_stars_along(dir)));
}
