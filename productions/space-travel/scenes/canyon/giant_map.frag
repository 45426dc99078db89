// The ringed giant, which does not move in this sky: the square root of its light, and its cover.
#include "common/ringed_giant.glsl"
#include "sky.glsl"

uniform vec3 sun_direction;

const float SIZE = 0.215;  // The sine of the globe's angular radius.
const float OPENING = 0.2; // How far the rings are from edge on.
const vec3 GAIN = vec3(1.9, 1.65, 1.5);
const vec3 RINGSHINE = vec3(0.014, 0.01, 0.008); // By which its night side can be made out.

vec4 scene(vec2 pixel) {
    vec3 dir = giant_axes * normalize(vec3((pixel / resolution - 0.5) * GIANT_FIELD, 1.0));
    vec3 pole = normalize(giant_axes * vec3(0.0, 1.0, -OPENING));
    // The sun is cheated round toward the eye, to light more of the globe than a crescent.
    vec3 key = normalize(sun_direction - 0.45 * giant_axes[2] + 0.05 * pole);
    vec4 giant = ringed_giant_in_sky(dir, key, giant_axes[2], pole, SIZE,
                                     GIANT_FIELD.x / resolution.x);
    vec3 light = (GAIN * max(giant.rgb, 0.0) + RINGSHINE * giant.a) * sky_clearness(dir);
    return vec4(sqrt(light / GIANT_RANGE), giant.a);
}
