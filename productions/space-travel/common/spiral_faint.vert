// Adds one star to the galaxy's map. Together they are the fine grain of its arms.
#include "lib/stars.glsl"
#include "spiral_shape.glsl"

out vec3 light;

void main() {
    vec2 place = star_position(gl_VertexID, 0.0).xz;
    vec3 dice = hash_unit3(uint(gl_VertexID), 3u);
    float radius = length(place);
    float in_arm = square(square(cos(atan(place.y, place.x + 1e-9) - arm_angle(radius) + 0.3)));
    float luminosity = (0.2 + in_arm) / (dice.x + 0.03) * ease(1.1, 0.55, radius);
    light = star_tint(dice.y * 0.5 + radius) * luminosity * 0.009 * square(resolution.y / 2048.0);
    gl_Position = vec4(2.0 * spiral_map_uv(place) - 1.0, 0.0, 1.0);
    gl_PointSize = 3.0;
}
