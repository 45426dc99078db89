// The primitives' shadows, at reduced size: the shares of the sun and of the heart.
#include "outline.glsl"
#include "traced.glsl"

vec3 scene(vec2 pixel) {
    // A fat ray stops well short, so it is carried on to the primitives.
    vec3 eye = ship_point(camera_eye), dir = ship_direction(camera_ray(pixel));
    float t = max(texelFetch(scouted, ivec2(pixel), 0).r, traced_at(pixel) - DEEPEST_CUT);
    vec2 graze = vec2(0.0);
    march(March(eye, dir, vec2(t, min(t + 0.6, 99.0)), detail_angle(), 6), graze);
    vec3 p = eye + clamp(graze.y, min(t, 99.0), 99.0) * dir;
    vec3 to_heart = vec3(0.0, HEART_Y, 0.0) - p;
    float needed = step(t, 99.0), reach = length(to_heart);
    return vec3(
        march_shadow(March(p, ship_direction(sun_direction()), vec2(0.15, 9.0 * needed), 0.05, 20)),
        march_shadow(March(p, to_heart / reach, vec2(0.15, (reach - 0.6) * needed), 0.1, 10)), 0.0);
}
