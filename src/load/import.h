// Other people's shaders, unchanged: Shadertoy's, pasted or exported, and Bonzomatic's.
#pragma once

#include "load/folders.h"
#include "load/glsl.h"

typedef enum { IMPORT_NONE, IMPORT_PASTED, IMPORT_EXPORTED, IMPORT_BONZOMATIC } import_kind;

typedef struct {
    const char *path; // What a graph calls it.
    const glsl_shader *shader;
} import_shader;

typedef struct {
    arena *memory;
    const char *folder; // The production's. Nothing outside it is opened.
    const char *path;   // In that folder,
    const char *file;   // and as errors name it.

    const char *title; // If it has one.
    pass_graph picture;
    pass_graph sound; // With no passes, if it has no Sound pass.
    LIST(import_shader) shaders;
    size_t media_bytes;
    const char *music_named; // What it wants to listen to, if anything,
    const char *music_file;  // and the file, if that is there.
    name_list inputs;        // The other files that it found.
    name_list notices;
} import;

// By the file's extension and its entry point. A file that cannot be read is no import.
import_kind import_kind_of(const char *folder, const char *path);

// NULL on failure.
import *import_load(arena *memory, const char *folder, const char *path, import_kind kind,
                    error *err);
