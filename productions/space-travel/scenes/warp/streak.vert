// One star, drawn out over the distance that it moves while the shutter is open.
#include "heading.glsl"
#include "kit/buffer.glsl"
#include "kit/quad.glsl"
#include "lib/stars.glsl"

flat out vec3 light;
out vec3 local;

void main() {
    // As `streak` in starfield.c.
    vec4 ends = buffer_fetch(2 * int(quad_index())), look = buffer_fetch(2 * int(quad_index()) + 1);
    float peak = look.x, wanted = look.y, heat = look.z;

    // Where the pixels force it wider it dims: once if it is a line, and twice if it is a point.
    float radius = max(wanted, 1.4 * screen_pixel()), spread = wanted / radius;
    spread *= mix(sqrt(spread), 1.0, saturate(distance(ends.xy, ends.zw) / radius));
    vec3 shifted = mix(vec3(0.4, 0.16, 1.7), vec3(0.08, 0.42, 1.7), ease(0.05, 0.4, heat));
    float gilded = ease(0.0, 0.4, arrival() * (1.15 - 0.8 * length(ends.xy))); // Inmost first.
    shifted = mix(shifted, 1.5 * EMBER + 0.1, gilded);
    light = mix(star_tint(heat), shifted, ease(-1.6, 0.1, since_jump)) * peak * spread;
    light *= 1.0 - 0.62 * ease(0.0, 0.8, since_jump); // Any brighter, and the tunnel flashes.
    gl_Position = quad_streak(ends.xy, ends.zw, radius, local);
}
