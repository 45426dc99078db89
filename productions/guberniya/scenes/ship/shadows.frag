// The primitives' shadows, at reduced size: the shares of the sun and of the heart.
#include "outline.glsl"

uniform sampler2D scouted;

vec3 scene(vec2 pixel) {
    float t = texelFetch(scouted, ivec2(pixel), 0).r;
    vec3 p = ship_point(camera_eye + 1000.0 * min(t, 99.0) * camera_ray(pixel));
    vec3 to_heart = vec3(0.0, HEART_Y, 0.0) - p;
    float needed = step(t, 99.0), reach = length(to_heart);
    return vec3(
        march_shadow(March(p, ship_direction(sun_direction()), vec2(0.15, 9.0 * needed), 0.05, 20)),
        march_shadow(March(p, to_heart / reach, vec2(0.15, (reach - 0.6) * needed), 0.1, 10)), 0.0);
}
