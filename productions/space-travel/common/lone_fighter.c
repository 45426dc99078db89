// Only the fighter needs several samples to a pixel, so only a window round it gets them.
#include "common/lone_fighter.h"

// The left half of a loose wrapping round the hull.
static const vec3s OUTLINE[] = {
    {{3, -0.8f, -0.8f}},    {{3, 0.1f, -0.8f}},    {{2.9f, -0.5f, 2}},
    {{2.9f, 0.1f, 2}},      {{1.4f, 1.3f, -2.5f}}, {{1.4f, 1.3f, -1}},
    {{1.4f, -0.9f, -2.5f}}, {{0.6f, 0.7f, 3.1f}},  {{0.6f, -0.6f, 3.1f}}};
enum { POINTS = 2 * COUNT_OF(OUTLINE) };

lone_fighter lone_fighter_load(scene_loader *load, const char *hull) {
    return (lone_fighter){.ship = scene_use(load, &fighter_part),
                          .hull = scene_geometry_program(load, "kit/mesh.vert", hull),
                          .paste = scene_program(load, "common/lone_fighter.frag")};
}

static vec3s outline_point(mat4s placement, int index) {
    vec3s point = glms_vec3_mul(OUTLINE[index / 2], VEC3(index % 2 ? -1 : 1, 1, 1));
    return glms_mat4_mulv3(placement, point, 1);
}

// How far a point is beyond the camera's near plane.
static float beyond_clip(const camera_view *camera, vec3s point) {
    return glms_vec3_dot(glms_vec3_sub(point, camera->eye), camera->forward) - camera->near_clip;
}

// The pixels that may show the hull.
static gfx_rect window_round(const scene_frame *f, mat4s placement) {
    vec2s corner = VEC2(f->camera.aspect, 1), low = corner, high = glms_vec2_negate(corner);
    for (int pair = 0; pair < POINTS * POINTS; pair++) {
        vec3s from = outline_point(placement, pair / POINTS);
        vec3s to = outline_point(placement, pair % POINTS);
        float start = beyond_clip(&f->camera, from), end = beyond_clip(&f->camera, to);
        if (start <= 0) continue;
        // An edge that runs behind the camera ends at the near plane.
        if (end < 0) to = glms_vec3_lerp(from, to, start / (start - end));
        vec2s seen = glms_vec2(camera_project(&f->camera, to));
        low = glms_vec2_minv(low, seen);
        high = glms_vec2_maxv(high, seen);
    }
    low = glms_vec2_maxv(low, glms_vec2_negate(corner));
    high = glms_vec2_minv(high, corner);
    if (low.x >= high.x || low.y >= high.y) return (gfx_rect){0};
    float half_height = 0.5f * (float)f->height;
    vec2s first = glms_vec2_scale(glms_vec2_add(low, corner), half_height);
    vec2s size = glms_vec2_scale(glms_vec2_sub(high, low), half_height);
    return (gfx_rect){(int)first.x, (int)first.y, (int)size.x + 2, (int)size.y + 2};
}

// How far in front of the camera the hull begins.
static float nearest_z(const camera_view *camera, mat4s placement) {
    float least = INFINITY;
    for (int i = 0; i < POINTS; i++)
        least = fminf(least, beyond_clip(camera, outline_point(placement, i)));
    return camera->near_clip + fmaxf(least, 0);
}

// They come in few sizes, so that they are reused. The window lies in the first corner.
static gfx_texture window_texture(const scene_frame *f, gfx_rect window, gfx_format format,
                                  int samples) {
    int step = f->height / 5 + 1;
    return scene_scratch(f, &(gfx_texture_desc){.label = "fighter's window",
                                                .width = step * (window.width / step + 1),
                                                .height = step * (window.height / step + 1),
                                                .samples = samples,
                                                .format = format});
}

void lone_fighter_draw_hull(const lone_fighter *s, const scene_frame *f,
                            const instance_batch *batch, gfx_texture depth) {
    int samples = (int)by_quality(f, 0, 4, 4);
    gfx_rect window = window_round(f, batch->list.items->transform);
    if (window.width <= 0 || window.height <= 0) return;
    gfx_pass_desc pass = {.program = s->hull,
                          .target = window_texture(f, window, GFX_RGBA16F, samples),
                          .depth = window_texture(f, window, GFX_DEPTH, samples),
                          .viewport = {-window.x, -window.y, f->width, f->height}};
    gfx_clear(f->gfx, pass.target);
    gfx_clear(f->gfx, pass.depth);
    instances_draw(f, batch, &pass);

    gfx_texture color = window_texture(f, window, GFX_RGBA16F, 0);
    gfx_resolve_part(f->gfx, pass.target, color, (gfx_rect){0, 0, window.width, window.height});
    vec2s corner = VEC2((float)window.x, (float)window.y);
    float hull_z = nearest_z(&f->camera, batch->list.items->transform);
    scene_pass(f, &(gfx_pass_desc){.program = s->paste,
                                   .inputs = GFX_INPUTS(gfx_sampler("layer_color", color),
                                                        gfx_vec2("corner", corner),
                                                        gfx_float("hull_z", hull_z)),
                                   .target = f->hdr,
                                   .depth = depth,
                                   .depth_mode = GFX_DEPTH_TEST,
                                   .scissor = window,
                                   .blend = GFX_BLEND_OVER});
}

void lone_fighter_draw(const lone_fighter *s, const scene_frame *f, mat4s placement, float thrust) {
    instance_batch batch = fighter_batch(f, s->ship, placement, thrust);
    lone_fighter_draw_hull(s, f, &batch, (gfx_texture){0});
    fighter_draw_glow(f, s->ship, &batch, (gfx_texture){0});
}
