// The half of gfx that the engine and the tool use, and scenes do not.
#pragma once

#include "base/error.h"
#include <orrery/gfx.h>

// Whether gfx draws with WebGL2, not OpenGL 4.5.
#ifdef __EMSCRIPTEN__
#define ON_WEBGL 1
#else
#define ON_WEBGL 0
#endif

typedef void (*gfx_function)(void);
typedef gfx_function (*gfx_lookup)(const char *name);

// Takes over the current OpenGL context. NULL if that is older than 4.5, or is a WebGL2 with no
// float targets. A release needs no `lookup`.
gfx_context *gfx_create(gfx_lookup lookup, error *err);
void gfx_destroy(gfx_context *gfx); // Accepts NULL.

const char *gfx_renderer(const gfx_context *gfx);
const char *gfx_driver_version(const gfx_context *gfx);

// For code that is compiled into a release too, but never runs there.
static inline const char *gfx_label_text(gfx_label label) {
    return (const char *)(uintptr_t)label; // NOLINT(performance-no-int-to-ptr)
}

static inline bool gfx_same_shape(const gfx_texture_desc *a, const gfx_texture_desc *b) {
    return a->width == b->width && a->height == b->height && a->layers == b->layers &&
           a->cube == b->cube && a->samples == b->samples && a->format == b->format &&
           a->wrap == b->wrap && a->mipmaps == b->mipmaps && a->line == b->line;
}

// Keeps the first fault, as `label: what "name"`. gfx_check reports and forgets it.
void gfx_fail(gfx_context *gfx, gfx_label label, const char *what, const char *name);
bool gfx_check(gfx_context *gfx, error *err);
bool gfx_is_sound(gfx_context *gfx); // Whether there is no fault. It keeps any that there is.

// Whatever is created belongs to the current owner, which is any address. Returns the last one.
const void *gfx_owner_set(gfx_context *gfx, const void *owner);
void gfx_owner_free(gfx_context *gfx, const void *owner);

// The contents of an owner's textures, for putting back into the same textures made anew. WebGL2
// can only measure them.
size_t gfx_snapshot_size(const gfx_context *gfx, const void *owner);
void gfx_snapshot_take(gfx_context *gfx, const void *owner, void *bytes);
void gfx_snapshot_restore(gfx_context *gfx, const void *owner, const void *bytes);

// Copies an owner's textures into another's, in order of making. Any that it lacks are made.
void gfx_owner_copy(gfx_context *gfx, const void *from, const void *to);

// In a bake that is skipped, things are still made, but passes, clears and resolves do nothing.
typedef enum { GFX_FOR_FRAMES, GFX_FOR_BAKE, GFX_FOR_SKIPPED_BAKE } gfx_purpose;
void gfx_set_purpose(gfx_context *gfx, gfx_purpose purpose);

typedef enum { GFX_VERTEX, GFX_FRAGMENT, GFX_COMPUTE, GFX_STAGES } gfx_stage;

typedef struct {
    gfx_stage stage; // GFX_STAGES if it was linking that failed.
    char text[8192]; // As the driver wrote it.
} gfx_compile_log;

// `sources` has a vertex and a fragment shader, or a compute shader. Zero on failure.
gfx_program gfx_program_create(gfx_context *gfx, const char *label,
                               const char *const sources[GFX_STAGES], gfx_compile_log *log);

// WebGL2 only. Begins to compile, without waiting, what gfx_program_create will be asked for.
void gfx_program_expect(gfx_context *gfx, const char *const sources[GFX_STAGES]);

// If only bakes have used it, frees the driver's copy, which can take megabytes. It is compiled
// again from `sources` if a pass ever needs it. For the desktop.
void gfx_program_rest(gfx_context *gfx, gfx_program program, const char *const sources[GFX_STAGES]);

void gfx_program_destroy(gfx_context *gfx, gfx_program program);
void gfx_program_exchange(gfx_context *gfx, gfx_program a, gfx_program b); // Swaps their code.
bool gfx_program_reads(const gfx_context *gfx, gfx_program program, const char *uniform);

// Called after each pass and resolve, for timing them or seeing what they drew. NULL stops it.
typedef void (*gfx_observer)(void *user, const char *label, gfx_texture target);
void gfx_observe(gfx_context *gfx, gfx_observer observer, void *user);

// Timer queries, for the desktop. A stamp is taken when the driver gets that far, and reading one
// waits for it.
enum { GFX_STAMPS = 256 };
void gfx_stamp(gfx_context *gfx, int stamp);
double gfx_stamp_seconds(gfx_context *gfx, int stamp);

// Waits until the driver has drawn everything.
void gfx_finish(gfx_context *gfx);

// RGBA, bottom row first: bytes from the 8-bit formats, floats from the rest.
void gfx_read(gfx_context *gfx, gfx_texture texture, void *pixels);

// The same for RGBA bytes, in two steps between which the next frame may be drawn.
enum { GFX_READS = 2 };
void gfx_read_begin(gfx_context *gfx, int slot, gfx_texture texture);
void gfx_read_end(gfx_context *gfx, int slot, void *pixels);

// Stretches a texture over the window.
void gfx_present(gfx_context *gfx, gfx_texture texture, int width, int height);
