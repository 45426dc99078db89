// What is soft, at reduced size. x and y: the sun's share on the land and on the plain. z and w:
// how much mist lies before each.
#include "common/clouds.glsl"
#include "ground.glsl"

uniform float mist = 0.5; // [0, 4] How thickly it lies round the mountains

const float MIST_TOP = 420.0;

float sunlit(vec3 point, bool needed) {
    vec3 to_sun = sun_direction();
    float end = needed ? min((LAND_TOP - point.y) / max(to_sun.y, 0.01), 9000.0) : 0.0;
    return cloud_shadow(point) *
           march_shadow(March(point, to_sun, vec2(14.0, end), 0.03, quality == 0 ? 14 : 26));
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float t = distance_at(pixel / resolution), plain = plain_distance(dir);
    float reach = min(t, 9000.0);
    vec3 point = camera_eye + dir * min(t, LAND_REACH);
    point.y = max(ground_at(point.xz).x, 0.0) + 2.0 + 1e-3 * reach;
    vec2 sun_share = vec2(sunlit(point, t < MARCH_MISS),
                          sunlit(camera_eye + dir * min(plain, LAND_REACH), plain < min(t, LAND_REACH)));

    vec2 span = (vec2(-MIST_TOP, MIST_TOP) - camera_eye.y) / (abs(dir.y) > 1e-4 ? dir.y : 1e-4);
    float from = max(min(span.x, span.y), 0.0), to = min(max(span.x, span.y), reach);
    int steps = quality == 0 ? 4 : quality == 1 ? 8 : 24;
    float stride = (to - from) / float(steps);
    vec2 depth = vec2(0.0);
    for (int i = 0; i < steps && stride > 0.0 && mist > 0.0; i++) {
        float along = to - stride * (float(i) + 0.5);
        vec3 p = unmirrored(camera_eye + dir * along);
        vec2 noise = volume_noise((p + vec3(0.3 * cloud_wind * time, 0.0, 0.0)) / vec3(4100.0, 1100.0, 4100.0));
        float bank = max(0.75 * noise.x + 0.25 * noise.y - 0.4 - 0.28 * p.y / MIST_TOP, 0.0);
        depth += bank * bank * ease(300.0, 2200.0, along) * vec2(1.0, saturate((plain - along) / stride + 0.5));
    }
    return vec4(sun_share, 1.0 - exp(-0.03 * mist * max(stride, 0.0) * depth));
}
