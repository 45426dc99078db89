// What a scene may ask for while it bakes or draws.
#include "kit/frame_context.h"

#include "gfx/host.h"
#include <assert.h>
#include <string.h>

bool footprint_ran_any(const footprint *used, const program_list *programs) {
    for (int i = 0; i < used->programs.count; i++)
        for (int k = 0; k < programs->count; k++)
            if (used->programs.items[i].id == programs->items[k].id) return true;
    return false;
}

static void note_program(const scene_frame *f, gfx_program program) {
    const frame_context *context = f->context;
    footprint *used = context->used;
    for (int i = 0; i < context->param_count; i++)
        used->params[i] |= gfx_program_reads(f->gfx, program, context->params[i].name);
    if (HAS(TOOL) && !footprint_ran_any(used, &(program_list){&program, 1, 1}))
        *LIST_PUSH(used->memory, used->programs) = program;
}

// The sample's shift in a target's pixels. One of another shape, such as a shadow map, is no view
// of the frame, and stays where it is.
static vec2s shift_in(const scene_frame *f, int width, int height) {
    float scale = (float)height / (float)max_int(f->height, 1);
    bool is_view = scale <= 1 && fabsf(scale * (float)f->width - (float)width) < 3;
    return glms_vec2_scale(f->context->shift, is_view ? scale : 0);
}

void scene_pass(const scene_frame *f, const gfx_pass_desc *desc) {
    frame_context *context = f->context;
    gfx_pass_desc pass = *desc;
    if (!pass.target.id && !pass.depth.id) pass.target = f->hdr;

    gfx_texture_desc size = gfx_texture_info(f->gfx, pass.target.id ? pass.target : pass.depth);
    if (USES(SOLIDS) && pass.viewport.width)
        size.width = pass.viewport.width, size.height = pass.viewport.height;
    vec2s shift = HAS(TOOL) ? shift_in(f, size.width, size.height) : VEC2(0, 0);
    if (HAS(TOOL) && (pass.mesh.id || pass.quads || pass.triangles || pass.points))
        pass.nudge = glms_vec2_negate(shift);
    gfx_input own[] = {gfx_vec2("resolution", VEC2((float)size.width, (float)size.height)),
                       gfx_vec4("sample_shift", VEC4(0, 0, shift.x, shift.y))};
    gfx_inputs provided = {context->provided.items, context->provided.count, context->inputs};
    pass.inputs.more = &(gfx_inputs){own, COUNT_OF(own), &provided};
    assert(!desc->inputs.more);

    if (context->used) note_program(f, pass.program);
    gfx_pass(f->gfx, &pass);
}

void scene_provide(const scene_frame *f, gfx_input input) {
    input_list *provided = &f->context->provided;
    for (int i = 0; i < provided->count; i++) {
        if (strcmp(provided->items[i].name, input.name) != 0) continue;
        provided->items[i] = input;
        return;
    }
    *LIST_PUSH(f->keep ? f->keep : f->scratch, *provided) = input;
}

void scene_parallel_for(const scene_frame *f, int count, parallel_job job, void *user) {
    if (USES(THREADS) && f->context->threads)
        f->context->threads(count, job, user);
    else
        for (int i = 0; i < count; i++) job(user, i);
}

gfx_texture scene_scratch(const scene_frame *f, const gfx_texture_desc *desc) {
    assert(!desc->pixels);
    return texture_pool_borrow(f->context->pool, f->gfx, desc);
}

gfx_texture scene_target(const scene_frame *f, gfx_format format, float scale) {
    if (HAS(TOOL)) scale = fminf(scale, scene_largest_scale(f)); // Only a still is ever so large.
    return scene_scratch(f, &(gfx_texture_desc){
                                .label = f->context->name,
                                .width = max_int((int)((float)f->width * scale + 0.5f), 1),
                                .height = max_int((int)((float)f->height * scale + 0.5f), 1),
                                .format = format,
                            });
}

gfx_texture scene_depth(const scene_frame *f) {
    frame_depth *depth = f->context->depth;
    assert(depth);
    if (!depth->asked_for) gfx_clear(f->gfx, depth->texture);
    depth->asked_for = true;
    return depth->texture;
}

static param_value value_of(const scene_frame *f, const char *name) {
    const frame_context *context = f->context;
    for (int i = 0; i < context->param_count; i++) {
        if (strcmp(context->params[i].name, name) != 0) continue;
        if (context->used) context->used->params[i] = true;
        return context->values[i];
    }
    gfx_fail(f->gfx, context->name, "the scene's C reads a parameter; declare", name);
    return (param_value){.numbers = {1, 1, 1}, .text = ""};
}

float scene_float(const scene_frame *f, const char *name) { return value_of(f, name).numbers[0]; }
int scene_int(const scene_frame *f, const char *name) { return (int)scene_float(f, name); }
const char *scene_text(const scene_frame *f, const char *name) { return value_of(f, name).text; }

vec3s scene_vec3(const scene_frame *f, const char *name) {
    param_value value = value_of(f, name);
    return VEC3(value.numbers[0], value.numbers[1], value.numbers[2]);
}

note_times scene_notes(const scene_frame *f, const char *name) {
    assert(f->context->sync && "a bake has no time");
    if (f->context->used) f->context->used->music = true;
    param_value value = value_of(f, name);
    int track = value.text && *value.text ? (int)value.numbers[0] : TRACK_SILENT;
    return sync_notes(f->context->sync, track, f->context->song_seconds);
}

float scene_pulse(const scene_frame *f, const char *name, float decay) {
    return expf(-decay * scene_notes(f, name).since);
}

void scene_hear(const scene_frame *f, sound_view view, float out[SOUND_VIEW_SIZE]) {
    const frame_context *context = f->context;
    if (context->used) context->used->music = true;
    // A running sum needs all that came before, which is better added up now than while playing.
    bool deaf = HAS(TOOL) && context->deaf && view != SOUND_FFT_INTEGRATED;
    context->assets->hear(context->assets->user, view, deaf ? 0 : context->song_seconds, out);
}

void scene_simulate(const scene_frame *f, const simulation_desc *desc) {
    assert(f->keep && "only a bake starts a simulation");
    f->context->simulation = desc;
}
