#include "tool/editor/free_camera.h"

free_camera free_camera_from(camera_pose pose) {
    camera_view view = camera_view_from(pose, 1);
    // The scene's own up is level, unless it has rolled away from it.
    vec3s level = pose.roll != 0                 ? view.up
                  : glms_vec3_norm2(pose.up) > 0 ? glms_vec3_normalize(pose.up)
                                                 : VEC3(0, 1, 0);
    return (free_camera){
        {.eye = pose.eye, .target = pose.target, .up = view.up, .focal = view.focal},
        level,
        0.5f * glms_vec3_distance(pose.eye, pose.target)};
}

static void turn(camera_pose *pose, float radians, vec3s axis) {
    vec3s ahead = glms_vec3_sub(pose->target, pose->eye);
    pose->target = glms_vec3_add(pose->eye, glms_vec3_rotate(ahead, radians, axis));
    pose->up = glms_vec3_rotate(pose->up, radians, axis);
}

void free_camera_look(free_camera *c, float right_radians, float up_radians) {
    turn(&c->pose, -right_radians, c->level);
    turn(&c->pose, up_radians, camera_view_from(c->pose, 1).right);
}

void free_camera_roll(free_camera *c, float radians) {
    vec3s forward = camera_view_from(c->pose, 1).forward;
    turn(&c->pose, radians, forward);
    c->level = glms_vec3_rotate(c->level, radians, forward);
}

void free_camera_zoom(free_camera *c, float factor) {
    c->pose.focal = clamp(c->pose.focal * factor, 0.2f, 50);
}

void free_camera_fly(free_camera *c, vec3s way, float seconds) {
    camera_view view = camera_view_from(c->pose, 1);
    mat3s axes = {.col = {view.right, view.up, view.forward}};
    vec3s step = glms_vec3_scale(glms_mat3_mulv(axes, way), c->speed * seconds);
    c->pose.eye = glms_vec3_add(c->pose.eye, step);
    c->pose.target = glms_vec3_add(c->pose.target, step);
}
