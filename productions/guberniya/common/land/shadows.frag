// A small map of the height up to which the mountains shade the air.
#include "kit/weather.glsl"
#include "ground.glsl"

vec3 scene(vec2 pixel) {
    vec2 place = map_place(pixel / resolution);
    vec3 to_sun = sun_direction();
    float height = -200.0;
    for (float away = 30.0; away < 4500.0; away = 1.2 * away + 50.0)
        height = max(height, ground_at(place + away * to_sun.xz).x - away * to_sun.y);
    return vec3(height);
}
