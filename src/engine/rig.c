#include "engine/rig.h"

#include "base/features.h"
#include "gfx/host.h"
#include "kit/frame_context.h"
#include "kit/module.h"
#include "kit/parts.h"
#include <orrery/flock.h>
#include <orrery/wires.h>

typedef struct {
    gfx_program picture;
    bool with_wires, with_flock;
    gfx_program ask_wires, ask_flock, wire_depth;
    wire_set wires; // Only its programs.
    flock_painter painter;
} rig;

// The wires are hung as the world starts, and not in the bake: there a track that moved an anchor
// would hang them anew in every frame.
typedef struct {
    wire_set wires;
    wire_motion motion;
    flock birds;
} rig_world;

static bool has_wires(const rig *s) { return HAS(SHADER_WIRES) && s->with_wires; }
static bool has_flock(const rig *s) { return HAS(SHADER_FLOCK) && s->with_flock; }

static void rig_load(void *state, scene_loader *load) {
    rig *s = state;
    s->picture = scene_program(load, scene_own_shader(load, ""));
    s->with_wires = HAS(SHADER_WIRES) && scene_has_part(load, &with_wires_part);
    s->with_flock = HAS(SHADER_FLOCK) && scene_has_part(load, &with_flock_part);
    if (has_wires(s)) {
        s->ask_wires = scene_program(load, scene_own_shader(load, ":wire"));
        s->wires = wires_load(load, scene_own_shader(load, ":wire_light"));
        s->wire_depth = wires_load(load, "kit/wire_depth.frag").surface;
    }
    if (has_flock(s)) {
        s->ask_flock = scene_program(load, scene_own_shader(load, ":flock"));
        s->painter = flock_painter_load(load, scene_own_shader(load, ":bird_light"));
    }
}

// Runs one of the shader's functions, which answers in a row of two texels for each of `count`.
static const vec4s *ask(const scene_frame *f, gfx_program question, int count) {
    gfx_texture sheet =
        scene_scratch(f, &(gfx_texture_desc){"answers", 2, count, .format = GFX_RGBA32F});
    scene_pass(f, &(gfx_pass_desc){.program = question, .target = sheet});
    vec4s *answers = ARENA_NEW(f->scratch, vec4s, 2 * count);
    if (gfx_is_sound(f->gfx)) gfx_read(f->gfx, sheet, answers);
    return answers;
}

// One that cannot hang keeps its number, and is given no thickness.
static wire wire_from(vec4s from, vec4s to) {
    wire asked = {glms_vec3(from), glms_vec3(to), .slack = from.w, .radius = to.w};
    float gap = glms_vec3_distance(asked.from, asked.to);
    bool hangs = gap > 0 && asked.radius >= 0 && isfinite(gap + asked.slack + asked.radius);
    return hangs ? asked : (wire){.to = VEC3(1, 0, 0)};
}

// The answers are laid out by shaders/wrap/wire_main.glsl.
static void hang_wires(const rig *s, rig_world *w, const scene_frame *f) {
    const vec4s *answer = ask(f, s->ask_wires, 1 + MOST_WIRES);
    if (answer->x > MOST_WIRES)
        gfx_fail(f->gfx, f->context->name, "a scene may have 2,048 wires; lower", "wire_count");
    int count = (int)clamp(answer->x, 1, MOST_WIRES);
    wire *wires = ARENA_NEW(f->scratch, wire, count);
    for (int i = 0; i < count; i++) answer += 2, wires[i] = wire_from(answer[0], answer[1]);
    w->wires = s->wires;
    wires_hang(f, &w->wires, wires, count);
    w->motion = wires_start(f, &w->wires);
}

static void rig_start(const void *state, void *world, const scene_frame *f) {
    rig_world *w = world;
    if (has_wires(state)) hang_wires(state, w, f);
    if (has_flock(state)) flock_start(&w->birds);
}

static void rig_step(const void *state, void *world, const scene_frame *f) {
    rig_world *w = world;
    if (has_wires(state)) wires_step(f, &w->wires, w->motion, scene_vec3(f, "wind"));
    if (has_flock(state)) flock_step(&w->birds);
}

static void rig_bake(void *state, const scene_frame *f) {
    static const simulation_desc moving = {sizeof(rig_world), rig_start, rig_step};
    rig *s = state;
    if (has_flock(s)) s->painter.buffer = gfx_buffer_create(f->gfx);
    if (has_wires(s) || has_flock(s)) scene_simulate(f, &moving);
}

static camera_pose rig_camera(const void *state, const scene_frame *f) {
    (void)state;
    return scene_shot(f, 0, 0);
}

// The answer is laid out by shaders/wrap/flock_main.glsl.
static flock_look ask_flock(const rig *s, const scene_frame *f) {
    const vec4s *answer = ask(f, s->ask_flock, 1);
    return (flock_look){glms_vec3(answer[0]), .spread = answer[1].x, .wingspan = answer[1].y};
}

// Their depth comes after, or the faint edge of one would cut a gap in another.
static void draw_wires(const rig *s, const rig_world *w, const scene_frame *f) {
    wire_set wires = w->wires;
    wires_draw(f, &wires, w->motion, f->hdr, scene_depth(f));
    wires.surface = s->wire_depth;
    wires_draw(f, &wires, w->motion, (gfx_texture){0}, scene_depth(f));
}

static void rig_draw(const void *state, const scene_frame *f) {
    const rig *s = state;
    const rig_world *w = f->world;
    if (has_wires(s)) wires_provide(f, &w->wires, w->motion);
    // Before the picture, or reading the answer would wait for that to be drawn.
    flock_look look = has_flock(s) ? ask_flock(s, f) : (flock_look){0};
    scene_pass(f, &(gfx_pass_desc){.program = s->picture,
                                   .inputs = GFX_INPUTS(shader_scene_shift(f)),
                                   .target = f->hdr,
                                   .depth = scene_depth(f),
                                   .depth_mode = GFX_DEPTH_REPLACE});
    if (has_flock(s)) flock_draw(&s->painter, f, &w->birds, &look);
    if (has_wires(s)) draw_wires(s, w, f);
}

const scene_desc rigged_scene = {.name = "rig",
                                 .state_size = sizeof(rig),
                                 .load = rig_load,
                                 .bake = rig_bake,
                                 .camera = rig_camera,
                                 .draw = rig_draw};
