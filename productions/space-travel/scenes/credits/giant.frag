// Paints the ringed giant once, half lit and with its rings level. The light is stored as its
// square root, to keep the dark side smooth in eight bits.
#include "common/ringed_giant.glsl"
#include "giant.glsl"

vec4 scene(vec2 pixel) {
    const float SIZE = 0.168; // The sine of its angular radius.
    const vec3 SUN = vec3(0.74, 0.665, -0.1), POLE = vec3(0.0, 0.98, 0.199);
    const vec3 AHEAD = vec3(0.0, 0.0, -1.0);
    vec3 dir = normalize(AHEAD + vec3((pixel / resolution - 0.5) * GIANT_SPAN, 0.0));
    vec4 giant = ringed_giant_in_sky(dir, SUN, AHEAD, POLE, SIZE, GIANT_SPAN.x / resolution.x);
    return vec4(sqrt(saturate(giant.rgb)), giant.a);
}
