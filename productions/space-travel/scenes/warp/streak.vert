// One star, drawn out over the distance that it moves while the shutter is open.
#include "kit/buffer.glsl"
#include "kit/quad.glsl"
#include "lib/stars.glsl"

uniform float haste, tunnel;

out vec3 light, local;

void main() {
    // As `streak` in warp.c.
    vec4 ends = buffer_fetch(2 * int(quad_index())), look = buffer_fetch(2 * int(quad_index()) + 1);
    float peak = look.x, wanted = look.y, heat = look.z;

    float radius = max(wanted, 1.4 * screen_pixel());
    vec3 shifted = mix(vec3(0.16, 0.5, 1.6), vec3(0.7, 0.3, 1.7), tunnel * ease(0.5, 0.1, heat));
    light = mix(star_tint(heat), shifted, sqrt(haste)) * peak * wanted / radius;
    light *= mix(wanted / radius, 1.0, saturate(distance(ends.xy, ends.zw) / radius));
    gl_Position = quad_streak(ends.xy, ends.zw, radius, local);
}
