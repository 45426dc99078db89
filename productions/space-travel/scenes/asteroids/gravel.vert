// Rocks too small on the screen to be worth a mesh: a quad for each.
#include "kit/buffer.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "light.glsl"

uniform float smallest_mesh; // Its radius, in screen units.
uniform float faintest;      // The least radius that is drawn, in pixels.

out vec2 gravel_point;    // In radii.
flat out vec4 gravel_turn; // From the rock's own space to the world, as a quaternion.
flat out vec4 gravel_look; // Its variant and tint, the size of a pixel in radii, and its opacity.
flat out vec3 gravel_centre;

void main() {
    int first = 3 * int(quad_index());
    vec4 bounds = buffer_fetch(first), tumble = buffer_fetch(first + 1);
    vec3 kind = buffer_fetch(first + 2).xyz; // Variant, tint and first angle.
    float distance = distance(bounds.xyz, camera_eye), pixel = distance * camera_pixel_angle();

    // It is there before its mesh has dwindled. One too small for the pixels is drawn larger and
    // fainter, so that it does not twinkle, until it is too faint to be worth drawing.
    float size = bounds.w * camera_focal / distance, drawn = max(bounds.w, 1.2 * pixel);
    float opacity = ease(1.5, 1.35, size / smallest_mesh) * square(bounds.w / drawn);
    opacity *= ease(0.0, 0.25, bounds.w / pixel - faintest);

    float angle = kind.z + tumble.w * time;
    gravel_point = quad_corner() * (1.0 + 0.3 * pixel / drawn);
    gravel_turn = vec4(tumble.xyz * sin(0.5 * angle), cos(0.5 * angle));
    gravel_look = vec4(kind.xy, pixel / drawn, opacity);
    gravel_centre = bounds.xyz;
    vec3 corner = bounds.xyz + camera_basis * vec3(gravel_point * drawn, 0.0);
    gl_Position = opacity > 0.0 ? camera_matrix * vec4(corner, 1.0) : QUAD_HIDDEN;
}
