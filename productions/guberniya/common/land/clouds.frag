// The clouds, where the land leaves them in sight, and their image in the water.
#include "common/clouds.glsl"
#include "ground.glsl"


vec4 scene(vec2 pixel) {
    float farthest = distance_at(pixel / resolution);
    for (int i = 0; i < 4; i++) {
        vec2 beside = pixel + 5.0 * vec2(i & 1, i >> 1) - 2.5;
        farthest = max(farthest, distance_at(beside / resolution));
    }
    vec3 dir = camera_ray(pixel);
    vec3 origin = dir.y < 0.0 ? camera_eye + dir * min(plain_distance(dir), LAND_REACH) : camera_eye;
    origin.y = dir.y < 0.0 ? 0.0 : origin.y;
    return clouds(origin, unmirrored(dir), pixel, farthest < MARCH_MISS ? 0.0 : dir.y < 0.0 ? 0.6 : 1.0);
}
