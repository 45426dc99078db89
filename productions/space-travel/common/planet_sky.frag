// Everything above the limb: the stars, and the air's glow over them.
#include "kit/sky.glsl"
#include "planet_view.glsl"

void main() {
    vec3 ray = view_ray(), dir = ray * planet_basis;
    vec2 uv = glow_uv(dir, planet_sun);
    vec3 glow = textureLod(planet_glow, uv, 0.0).rgb * ease(1.0, 0.9, uv.y);
    vec3 stars = sky(rotate(ray, vec3(0.6, 0.0, 0.8), 0.75), camera_focal);
    frag_color = vec4(glow + high_haze(dir) + 0.3 * stars * ease(0.82, 1.0, uv.y), 1.0);
}
