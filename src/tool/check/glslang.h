// Khronos's reference compiler, which takes only what the specifications allow.
#pragma once

#include "load/command.h"
#include "load/glsl.h"

// One run of it. Several may be under way at once.
typedef struct {
    const glsl_shader *shader;
    glsl_dialect dialect;
    command run;
} glslang_job;

// `path` tells the shader's stage. False if glslang is not installed.
bool glslang_start(glslang_job *job, arena *memory, const glsl_shader *shader, const char *path,
                   glsl_dialect dialect, error *err);

// None if the shader is valid, and as ES also keeps to WebGL's further rules.
glsl_complaint_list glslang_finish(glslang_job *job);

// Whether a line is the production's, not one of the built-in shaders'; and whether a shader has
// any.
bool is_authors_line(place at);
bool glsl_has_authors_lines(const glsl_shader *shader);

// The place, if it is the author's. Otherwise just the shader's file.
place glsl_blame(const glsl_shader *shader, place at);
