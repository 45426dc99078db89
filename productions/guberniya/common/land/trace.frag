// Marches the land. A small pass of fat rays goes first, and the rest start where those stopped.
#include "ground.glsl"

uniform bool land_scouting;

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float start = MARCH_MISS;
    for (int i = 0; i < 4; i++)
        start = min(start, distance_at((pixel + 4.0 * vec2(i & 1, i >> 1) - 2.0) / resolution));
    start = land_scouting ? 1.0 : start;
    float end = min((LAND_TOP - camera_eye.y * sign(dir.y)) / max(abs(dir.y), 1e-4), LAND_REACH);
    float cone = land_scouting ? 0.9 * camera_pixel_angle() / MARCH_SKIN : detail_angle();
    return vec3(march(March(camera_eye, dir, vec2(start, end), cone, quality == 0 ? 200 : 500)));
}
