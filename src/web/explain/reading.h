// One row of a packed production, described anew from the shaders that the page has now.
#pragma once

#include "engine/production.h"
#include "load/glsl.h"

// How a shader that was written for another tool is put together. Its pieces have no text.
typedef struct {
    const char *path;
    glsl_foreign foreign;
} import_recipe;

// What every reading starts from.
typedef struct {
    production timeline; // As it was packed.
    int row;
    LIST(import_recipe) imports;
} reading_basis;

typedef struct {
    const char *path;
    const glsl_shader *shader;
} read_shader;

typedef struct {
    arena memory;
    const reading_basis *basis;
    LIST(read_shader) shaders;
    production show; // It has that one row, with its `+` rows and no transitions.
} reading;

reading *reading_make(const reading_basis *basis, error *err); // NULL on failure.
void reading_free(reading *r);                                 // Accepts NULL.

// -1 if the module has no such parameter.
int reading_param(const module *owner, const char *name);
