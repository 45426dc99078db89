// The ringed giant, which does not move in this sky: the square root of its light, and its cover.
#include "common/ringed_giant.glsl"
#include "sky.glsl"

uniform vec3 sun_direction;

const float SIZE = 0.225;    // The sine of the globe's angular radius.
const float OPENING = 0.2; // How far the rings are from edge on.

vec4 scene(vec2 pixel) {
    mat3 axes = giant_axes();
    vec3 dir = axes * normalize(vec3((pixel / resolution - 0.5) * GIANT_FIELD, 1.0));
    vec3 pole = normalize(axes * vec3(0.0, 1.0, -OPENING));
    vec4 giant = ringed_giant_in_sky(dir, sun_direction, giant_direction, pole, SIZE,
                                     GIANT_FIELD.x / resolution.x);
    return vec4(sqrt(max(giant.rgb, 0.0) / GIANT_RANGE), giant.a);
}
