// A bird is a point whose size flaps: its wings seem shorter at the top and bottom of each beat.
#include "kit/buffer.glsl"
#include "kit/camera.glsl"
#include "lib/hash.glsl"

uniform float bird_wingspan, bird_haze;

flat out vec4 bird_place; // Its pixel, half its span in pixels, and its opacity.
flat out vec3 bird_pose;  // The slopes of its inner and outer wing, and its bank.

const float LARGEST_POINT = 60.0; // Pixels. Few drivers draw less.

void main() {
    vec3 dice = hash_unit3(uint(gl_VertexID), 0u);
    vec3 heading = buffer_fetch(2 * gl_VertexID + 1).xyz * camera_basis;
    heading /= length(heading) + 1e-3;
    gl_Position = camera_matrix * buffer_fetch(2 * gl_VertexID);
    float z = max(gl_Position.w, 1e-3);

    float stroke = TAU * (time * (2.2 + dice.x) + dice.y);
    float effort = smoothstep(-0.7, -0.2, sin(0.9 * time + TAU * dice.z)); // Between glides.
    bird_pose = vec3(0.35 + 0.75 * effort * sin(stroke), -0.1 + 0.8 * effort * sin(stroke - 1.1),
                     0.5 * heading.x * heading.z + 0.5 * (dice.x - 0.5));
    float span = bird_wingspan * (0.8 + 0.4 * dice.z) * (1.0 - 0.3 * heading.x * heading.x) *
                 inversesqrt(1.0 + 0.5 * dot(bird_pose.xy, bird_pose.xy));
    float pixels = min(span / (z * camera_pixel_angle()), LARGEST_POINT / 1.5);
    gl_PointSize = 1.4 * pixels + 3.0;
    bird_place = vec4((0.5 * gl_Position.xy / z + 0.5) * resolution, 0.5 * pixels,
                      exp(-bird_haze * z));
}
