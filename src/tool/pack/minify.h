// Makes all of a production's shaders small at once, as one block of bytes that compresses well.
//
// Macros are expanded, unused code is dropped, values that are used once move to their use, names
// and numbers shrink, and text that several shaders have is stored once. Each shader computes what
// it did, in the dialect that its #version line names. One that cannot be understood for sure loses
// only its comments and space, so nothing here fails. Uniforms keep their names, for C to find.
//
//     minified small = minify(&memory, &(minify_desc){.sources = texts, .count = count});
//
// The release embeds `small.bytes`, and gets each shader back with kit/packed_shaders.h:
//
//     char *text = arena_alloc(&memory, longest + 1);
//     packed_shader_text(bytes, index, text);
#pragma once

#include <orrery/arena.h>
#include <stdint.h>

typedef struct {
    // Each is a shader_source's `text`, of any stage. Stages that will be linked must be in the
    // same call. Related shaders compress best when they are neighbours.
    const char *const *sources;
    int count;
} minify_desc;

// A stretch of the bytes, for saying where they went.
typedef struct {
    size_t size;
    int shader; // The first that has this text. Below zero for the tables, which are everyone's.
    int users;  // How many shaders have it.
} minify_span;

typedef struct {
    const uint8_t *bytes;
    size_t size;
    size_t longest;          // The length of the longest shader, once it is unpacked.
    LIST(minify_span) spans; // In order, and covering all the bytes.

    const char **left_alone; // For each shader: NULL, or what in it was not understood.
} minified;

// The same input gives the same bytes. The result is in `memory`.
minified minify(arena *memory, const minify_desc *desc);
