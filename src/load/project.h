// A production's folder, loaded: its timeline, music, scenes and parameters, all checked against
// each other. Needs no OpenGL; shaders are read but not compiled.
#pragma once

#include "engine/production.h"
#include "load/folders.h"
#include "load/glsl.h"
#include "load/listener.h"

typedef struct {
    const char *path;
    const glsl_shader *shader;
} project_shader;

typedef struct {
    const char *path;
    const param_image *image;
} project_image;

typedef struct {
    arena memory;
    production show;
    const char *folder;
    music *song;       // NULL if there is none.
    name_list notices; // Things that the user should hear of, which stop nothing.

    listener *ear; // Made when a shader first listens.
    LIST(project_shader) shaders;
    LIST(project_image) images;
} project;

// `name` is a bundled production, a folder or a single shader. Each of `overrides` is
// `scene.key=value`, and wins over the timeline. NULL on failure.
project *project_open(const char *name, const name_list *overrides, error *err);
void project_close(project *p); // Accepts NULL.

name_list project_bundled_names(arena *memory);
