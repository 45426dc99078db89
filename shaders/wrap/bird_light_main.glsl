// Follows a shader scene, to light its birds.
#include "kit/bird_surface.glsl"
#include "kit/camera.glsl"

void main() {
    vec3 dir = camera_ray(gl_FragCoord.xy);
    vec3 point = camera_eye + dir * camera_z(gl_FragCoord.z) / dot(dir, camera_basis[2]);
    // The wing that this pixel is on, as it tips and banks, seen from the eye's side.
    vec2 p = bird_pixel();
    vec2 up = rotate(vec2(-sign(p.x) * bird_pose.x, 1.0), -bird_pose.z);
    vec3 normal = normalize(camera_basis * vec3(up, 0.0) - dir);
    frag_color = bird_coverage() * vec4(bird_light(point, normal), 1.0);
    gl_FragDepth = gl_FragCoord.z; // Since `scene` assigns it, it would otherwise be undefined.
}
