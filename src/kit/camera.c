#include <orrery/camera.h>

#include "base/details.h"

camera_view camera_view_from(camera_pose pose, float aspect) {
    camera_view view = {
        .eye = pose.eye,
        .forward = glms_vec3_normalize(glms_vec3_sub(pose.target, pose.eye)),
        .focal = pose.focal > 0 ? pose.focal : 1.8f,
        .aspect = aspect,
        .near_clip = pose.near_clip > 0 ? pose.near_clip : 0.1f,
        .far_clip = pose.far_clip > 0 ? pose.far_clip : 1e4f,
    };
    vec3s up = glms_vec3_norm2(pose.up) > 0 ? pose.up : VEC3(0, 1, 0);
    vec3s right = glms_vec3_cross(view.forward, up);
    // Looking straight along `up`, any sideways direction is as good as another.
    if (glms_vec3_norm2(right) < 1e-10f) right = VEC3(1, 0, 0);
    view.right = glms_vec3_rotate(glms_vec3_normalize(right), pose.roll, view.forward);
    view.up = glms_vec3_cross(view.right, view.forward);
    if (!USES(CAMERA_MATRIX)) return view;
    mat4s lens = glms_perspective(2 * atanf(1 / view.focal), aspect, view.near_clip, view.far_clip);
    mat4s turn = glms_look(VEC3(0, 0, 0), view.forward, view.up);
    view.matrix = glms_mat4_mul(lens, glms_translate(turn, glms_vec3_negate(view.eye)));
    return view;
}

static vec3s to_view_space(const camera_view *view, vec3s point) {
    vec3s offset = glms_vec3_sub(point, view->eye);
    return VEC3(glms_vec3_dot(offset, view->right), glms_vec3_dot(offset, view->up),
                glms_vec3_dot(offset, view->forward));
}

vec3s camera_project(const camera_view *view, vec3s point) {
    vec3s p = to_view_space(view, point);
    float scale = view->focal / fmaxf(p.z, 1e-4f);
    return VEC3(p.x * scale, p.y * scale, p.z);
}

bool camera_sees(const camera_view *view, vec3s centre, float radius) {
    vec3s p = to_view_space(view, centre);
    float focal = view->focal, aspect = view->aspect;
    return p.z > view->near_clip - radius && p.z < view->far_clip + radius &&
           fabsf(p.y) * focal - p.z < radius * sqrtf(focal * focal + 1) &&
           fabsf(p.x) * focal - p.z * aspect < radius * sqrtf(focal * focal + aspect * aspect);
}
