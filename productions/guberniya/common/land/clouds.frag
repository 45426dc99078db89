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
    bool mirrored = dir.y < 0.0;
    vec3 on_water = (camera_eye + dir * min(plain_distance(dir), LAND_REACH)) * vec3(1.0, 0.0, 1.0);
    float care = farthest < MARCH_MISS ? 0.0 : mirrored ? 0.6 : 1.0;
    return clouds(mirrored ? on_water : camera_eye, unmirrored(dir), pixel, care);
}
