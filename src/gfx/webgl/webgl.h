// What the files of gfx on WebGL2 share. They call OpenGL by name, and never ask it anything while
// a frame is drawn: each answer is a round trip to the browser's other process.
#pragma once

#include "gfx/api.h"

enum { MOST_FRAMEBUFFERS = 256 };

typedef struct {
    GLuint name;        // Zero if the slot is free.
    GLuint attached[3]; // As in a target_set. Emscripten never gives two objects the same name.
    int slice, level;
    uint64_t last_use;
} framebuffer;

typedef struct {
    uint64_t fingerprint; // Of its sources.
    GLuint name;          // Zero once it is taken.
} expected_program;

// What a spare texture stands in for.
typedef enum {
    SPARE_COLOR,
    SPARE_COLOR2,
    SPARE_DEPTH,
    SPARE_BLENDED,
    SPARE_BLENDED2,
    SPARE_PIXEL,
    SPARES
} spare_role;

typedef struct webgl {
    bool filters_floats, blends_floats; // Of 32 bits.
    int most_samples;                   // For targets of half floats. It may be zero.

    framebuffer framebuffers[MOST_FRAMEBUFFERS];
    uint64_t framebuffer_uses;

    arena memory;
    LIST(expected_program) expected;

    gfx_texture spares[SPARES];
    target_set drawing; // Of the pass whose inputs are being bound.
} webgl;

static inline bool is_float32(gfx_format format) {
    return format == GFX_RGBA32F || format == GFX_R32F;
}

// Made when it is first needed, or in another shape. NULL once anything has failed.
const resource *spare_texture(gfx_context *gfx, spare_role role, gfx_texture_desc shape);

// Binds one slice of one level of a texture, alone, and lets nothing restrict a clear or a blit.
void framebuffer_bind_slice(gfx_context *gfx, GLenum which, const resource *texture, int level,
                            int slice);

// Deletes those that hold this texture, which would keep its memory alive.
void framebuffers_forget(gfx_context *gfx, const resource *texture);
