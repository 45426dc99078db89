// A skiff's exhaust: white hot at the nozzle, then a long, fading thread.
#include "lib/maths.glsl"
#include "lib/shape.glsl"

in vec3 streak; // See quad_streak.
flat in vec3 trail_light;

void main() {
    float astern = max(streak.z - streak.x, 0.0);
    float left = saturate(1.0 - astern / (2.0 * streak.z + 1.0));
    float heat = 2.0 * left * left + 20.0 * exp(-0.5 * astern);
    float taper = 3.0 - 2.0 * left;
    frag_color = vec4(trail_light * heat * bell(taper * streak_distance_sq(streak)), 0.0);
}
