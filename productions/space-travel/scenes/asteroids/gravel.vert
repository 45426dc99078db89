// The rest of the belt, beyond the field of meshes: a quad for each rock, the farthest first.
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "lib/hash.glsl"
#include "light.glsl"

uniform int gravel_count;

out vec2 gravel_point; // In radii.
flat out vec4 gravel_look; // Its turn, its tint, the size of a pixel in radii, and its opacity.
flat out vec3 gravel_to_eye;

const vec3 FIELD_CENTRE = vec3(0.0, 0.0, 300.0);
const float NEAREST = 620.0, FARTHEST = 1500.0;

void main() {
    vec3 where = hash_unit3(quad_index(), 1u), what = hash_unit3(quad_index(), 2u);
    float out_by = mix(FARTHEST, NEAREST, float(quad_index()) / float(gravel_count));
    float bearing = TAU * hash_unit(quad_index(), 3u);
    float height = (where.x + where.y - 1.0) * mix(50.0, 300.0, square(where.z));
    vec3 centre = FIELD_CENTRE + belt_basis() * vec3(out_by * sin(bearing), height, out_by * cos(bearing));

    vec3 to_eye = camera_eye - centre;
    float distance = length(to_eye), pixel = distance * camera_pixel_angle();
    // One too small for the pixels is drawn larger and fainter, so that it does not twinkle.
    float radius = 1.3 * inversesqrt(what.x + 0.04), drawn = max(radius, 0.8 * pixel);
    float opacity = square(radius / drawn) * through_dust(0.5 * distance);

    gravel_point = quad_corner() * (1.2 + 0.5 * pixel / drawn);
    gravel_look = vec4(TAU * what.y + time * (what.z - 0.5), what.z, pixel / drawn, opacity);
    gravel_to_eye = to_eye / distance;
    gl_Position = camera_matrix * vec4(centre + camera_basis * vec3(gravel_point * drawn, 0.0), 1.0);
}
