// Culling, levels of detail and instanced draws.
#include "kit/instance_plan.h"

#include <stdlib.h>

// A level begins to fade into the next at this many times the size at which it gives way.
#define FADE_FROM 1.5f

typedef struct {
    const instance *source;
    int level;
    float distance, fade;
} chosen_instance;

instance_model instance_model_from(gfx_context *gfx, const mesh_builder *mesh) {
    return (instance_model){.levels = {mesh_upload(gfx, mesh)}, .radius = mesh_radius(mesh)};
}

static float largest_scale(const mat4s *transform) {
    float most = 0;
    for (int i = 0; i < 3; i++) most = fmaxf(most, glms_vec3_norm2(glms_vec3(transform->col[i])));
    return sqrtf(most);
}

static bool sphere_within(const vec4s planes[6], vec3s centre, float radius) {
    for (int i = 0; i < 6; i++)
        if (glms_vec4_dot(planes[i], glms_vec4(centre, 1)) < -radius) return false;
    return true;
}

// False if it is too small for even the coarsest level.
static bool choose_level(chosen_instance *chosen, const instance_model *model, float size) {
    for (int level = 0; level < MODEL_LEVELS && model->levels[level].id; level++) {
        float limit = model->coarser_below[level];
        if (size < limit) continue;
        chosen->level = level;
        chosen->fade = limit > 0 ? smoothstep(FADE_FROM * limit, limit, size) : 0;
        return true;
    }
    return false;
}

// Finest first, as those are nearest and hide the most. No two are equal, so any qsort agrees.
static int drawing_order(const void *left, const void *right) {
    const chosen_instance *a = left, *b = right;
    if (a->level != b->level) return a->level - b->level;
    if (a->source->model != b->source->model) return a->source->model - b->source->model;
    if (a->distance != b->distance) return a->distance < b->distance ? -1 : 1;
    return (int)(a->source - b->source);
}

instance_plan instances_plan(arena *memory, const instance_batch *batch, mat4s to_clip,
                             const camera_view *camera) {
    vec4s planes[6];
    glms_frustum_planes(to_clip, planes);
    chosen_instance *chosen = ARENA_NEW(memory, chosen_instance, batch->list.count);
    instance_plan plan = {0};
    for (int i = 0; i < batch->list.count; i++) {
        const instance *item = &batch->list.items[i];
        const instance_model *model = &batch->models[item->model];
        vec3s centre = glms_vec3(item->transform.col[3]);
        float radius = model->radius * largest_scale(&item->transform);
        if (!sphere_within(planes, centre, radius)) continue;
        float distance = glms_vec3_distance(centre, camera->eye);
        float size = camera->focal > 0 ? radius * camera->focal / fmaxf(distance, 1e-6f) : INFINITY;
        chosen[plan.count] = (chosen_instance){item, .distance = distance};
        plan.count += choose_level(&chosen[plan.count], model, size);
    }
    qsort(chosen, (size_t)plan.count, sizeof *chosen, drawing_order);

    plan.items = ARENA_NEW(memory, vec4s, INSTANCE_ITEMS * plan.count);
    instance_run *run = NULL;
    for (int i = 0; i < plan.count; i++) {
        const instance *item = chosen[i].source;
        vec4s *items = &plan.items[INSTANCE_ITEMS * i];
        for (int k = 0; k < 4; k++) items[k] = item->transform.col[k];
        items[3].w = chosen[i].fade;
        items[4] = item->data;

        gfx_mesh mesh = batch->models[item->model].levels[chosen[i].level];
        if (!run || run->mesh.id != mesh.id) {
            run = LIST_PUSH(memory, plan.runs);
            *run = (instance_run){mesh, .first = i};
        }
        run->count++;
    }
    return plan;
}

void instances_draw_view(const scene_frame *f, const instance_batch *batch, mat4s to_clip,
                         gfx_pass_desc pass) {
    instance_plan plan = instances_plan(f->scratch, batch, to_clip, &f->camera);
    gfx_buffer_write(f->gfx, batch->buffer, plan.items, INSTANCE_ITEMS * plan.count);
    pass.buffer = batch->buffer;
    for (int i = 0; i < plan.runs.count; i++) {
        const instance_run *run = &plan.runs.items[i];
        pass.mesh = run->mesh;
        pass.instances = run->count;
        scene_provide(f, gfx_int("instance_first", run->first));
        scene_pass(f, &pass);
    }
}

void instances_draw(const scene_frame *f, const instance_batch *batch, const gfx_pass_desc *pass) {
    instances_draw_view(f, batch, f->camera.matrix, *pass);
}
