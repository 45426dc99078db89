// Compiled programs, one for each pair of shader files, however many modules name it.
#pragma once

#include "gfx/host.h"
#include "kit/assets.h"

typedef struct {
    const char *paths[2]; // Of the vertex shader, and of the fragment shader or grid.
    const shader_source *shaders[2];
    const char *label;
} program_source;

typedef struct {
    program_source source;
    gfx_program program;
} shelved_program;

// Zeroed, it is empty. It owns its programs.
typedef struct {
    arena memory;
    LIST(shelved_program) all;
} program_shelf;

shelved_program *shelf_find(const program_shelf *shelf, const program_source *source);

// The shelf's program of these files, compiled now if there is none. Zero on failure.
gfx_program shelf_get(program_shelf *shelf, gfx_context *gfx, const asset_provider *assets,
                      const program_source *source, error *err);

// On the web, begins to compile a program that shelf_get will be asked for.
void shelf_expect(const program_shelf *shelf, gfx_context *gfx, const program_source *source);

// Frees the driver's copies of those that only bakes have used: see gfx_program_rest.
void shelf_rest(const program_shelf *shelf, gfx_context *gfx);

void shelf_free(program_shelf *shelf, gfx_context *gfx);

bool program_same_files(const program_source *a, const program_source *b);
bool program_same_text(const program_source *a, const program_source *b);
