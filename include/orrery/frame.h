// What a scene is given, and what it may ask for, while it loads, bakes and draws.
#pragma once

#include <orrery/camera.h>
#include <orrery/gfx.h>
#include <orrery/param.h>

typedef struct scene_loader scene_loader;

typedef enum { QUALITY_LOW, QUALITY_HIGH, QUALITY_FILM } quality_level;

// A bake depends on parameters alone: it gets only the first group of fields.
typedef struct {
    gfx_context *gfx;
    arena *scratch; // Freed when the call returns.
    arena *keep;    // Freed with the bake. NULL while drawing.
    struct frame_context *context;

    float time, duration; // Seconds into the row, and its length.
    float beat, beats;    // The same in beats.
    float progress;       // time / duration. It passes 1 while the next row's transition runs.
    float beat_phase;     // From 0 on each beat of the music to 1 at the next.
    int width, height;
    quality_level quality;
    camera_view camera; // If the scene has one.
    gfx_texture hdr;    // Where the picture goes: linear light. Every pixel must be written.

    int step;          // Which 1/60 s of the row this is: see simulation.h.
    const void *world; // If the scene is a simulation: as that step left it.
} scene_frame;

typedef struct {
    const char *name;
    size_t state_size;
    const param_desc *params; // Ends with `{0}`. The shaders' own parameters join these.

    // Names the programs and parts that the scene needs, and does nothing else.
    void (*load)(void *state, scene_loader *load);

    // Builds meshes, textures and tables. The engine notes which parameters it reads, in C or in
    // a shader, and bakes again when one of them changes.
    void (*bake)(void *state, const scene_frame *f);

    camera_pose (*camera)(const void *state, const scene_frame *f);

    // The state is const, so nothing can accumulate from frame to frame.
    void (*draw)(const void *state, const scene_frame *f);

    // It draws sRGB bytes into `hdr`, which are shown as they are, untouched by the post chain.
    // A window draws it at full size, however slow that is, to keep its pixels hard.
    bool as_is;
} scene_desc;

// ---- While loading. Paths are in the production's folder or else in shaders/. ----

// A .frag that covers its target, or a .grid that fills a volume.
gfx_program scene_program(scene_loader *load, const char *path);

// For meshes, quads and points. With no fragment shader the program draws depth only.
gfx_program scene_geometry_program(scene_loader *load, const char *vertex, const char *fragment);

// A part is something that scenes share, such as a ship: a scene_desc with no camera or draw. It
// is baked once, before any scene that uses it. Its parameters, and its shaders', become that
// scene's, but one that its bake reads cannot be changed. Returns its state.
const void *scene_use(scene_loader *load, const scene_desc *part);

// ---- While baking or drawing ----

// A gfx_pass whose inputs also include the scene's parameters, the uniforms of "kit/frame.glsl"
// and "kit/camera.glsl", and all that was provided. With no target or depth it draws into `hdr`.
void scene_pass(const scene_frame *f, const gfx_pass_desc *desc);

// Makes an input of every later pass: of this frame while drawing, of all frames while baking.
// What a part's bake provides goes to every scene that uses the part. An array is not copied.
void scene_provide(const scene_frame *f, gfx_input input);

// A texture that lasts until the call returns. It holds rubbish until cleared or covered.
gfx_texture scene_scratch(const scene_frame *f, const gfx_texture_desc *desc);

// The same, at `scale` times the size of the frame, or as near as `scene_largest_scale` allows.
gfx_texture scene_target(const scene_frame *f, gfx_format format, float scale);

// The largest whole `scale` that drivers take: 1 for the largest stills.
static inline float scene_largest_scale(const scene_frame *f) {
    return floorf(GFX_LONGEST_SIDE / (float)max_int(f->width, f->height));
}

// Parameters, by name. Asking for one that was never declared is an error.
float scene_float(const scene_frame *f, const char *name);
int scene_int(const scene_frame *f, const char *name);
vec3s scene_vec3(const scene_frame *f, const char *name);
const char *scene_text(const scene_frame *f, const char *name);

// The camera that the parameters of "kit/shot.glsl" describe: eye, target, fov and roll.
static inline camera_pose scene_shot(const scene_frame *f, float near_clip, float far_clip) {
    return (camera_pose){.eye = scene_vec3(f, "eye"),
                         .target = scene_vec3(f, "target"),
                         .roll = glm_rad(scene_float(f, "roll")),
                         .focal = 1 / tanf(glm_rad(scene_float(f, "fov")) / 2),
                         .near_clip = near_clip,
                         .far_clip = far_clip};
}

// Calls `job` once for each index from 0 to `count` - 1, in no set order and on as many threads as
// the host has, and returns when all are done. A job writes only what belongs to its index, and
// uses neither the frame nor its arenas: the result is then the same for any number of threads.
typedef void (*parallel_job)(void *user, int index);
void scene_parallel_for(const scene_frame *f, int count, parallel_job job, void *user);

// ---- While drawing ----

// The frame's own depth texture, cleared when it is first asked for. What the scene leaves in it
// decides the post chain's depth of field.
gfx_texture scene_depth(const scene_frame *f);

#define NOTES_NEVER 1e4f // Seconds. Finite, so that it is safe in any arithmetic.

typedef struct {
    float since, until; // Seconds from the last note-on and to the next, or NOTES_NEVER.
    int count;          // Note-ons since the start of the music.
} note_times;

// The instrument or channel that a notes parameter names.
note_times scene_notes(const scene_frame *f, const char *name);

// 1 at each of its notes, then falling by a factor of e every 1 / `decay` seconds.
float scene_pulse(const scene_frame *f, const char *name, float decay);

static inline float by_quality(const scene_frame *f, float low, float high, float film) {
    return f->quality == QUALITY_LOW ? low : f->quality == QUALITY_HIGH ? high : film;
}
