// A quad that faces the camera and covers the moon.
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "world.glsl"

const float MARGIN = 1.15; // For perspective, and for the limb's last pixel.

void main() {
    vec3 dir = normalize(MOON.xyz - camera_eye), across = normalize(vec3(-dir.z, 0.0, dir.x));
    vec2 corner = MARGIN * MOON.w * quad_corner();
    vec3 place = MOON.xyz + across * corner.x + cross(across, dir) * corner.y;
    gl_Position = camera_matrix * vec4(place, 1.0);
}
