// The scene's camera: its C's, its keys' or that of "kit/shot.glsl". See include/orrery/camera.h.
#pragma once

uniform vec3 camera_eye;
uniform mat3 camera_basis; // Columns: right, up, forward.
uniform float camera_focal;
uniform mat4 camera_matrix; // World to clip space.
uniform vec2 camera_clip;   // The near and far planes.

// The unit direction of the ray through a pixel of this pass.
vec3 camera_ray(vec2 pixel) {
    return camera_basis * normalize(vec3(screen_point(pixel), camera_focal));
}

// The angle that one pixel of this pass covers, at the centre of the frame.
float camera_pixel_angle() { return screen_pixel() / camera_focal; }

// x right, y up and z forward, from the eye.
vec3 camera_space(vec3 point) { return (point - camera_eye) * camera_basis; }

// The value for gl_FragDepth of something `z` in front of the eye, measured along forward.
float camera_depth(float z) {
    float depth = camera_clip.y * (1.0 - camera_clip.x / z) / (camera_clip.y - camera_clip.x);
    return clamp(depth, 0.0, 1.0);
}

// The inverse: from a depth texture's value to the distance along forward.
float camera_z(float depth) {
    return camera_clip.x * camera_clip.y / mix(camera_clip.y, camera_clip.x, depth);
}
