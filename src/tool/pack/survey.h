// What a production uses, and so what its release must hold.
#pragma once

#include "load/project.h"
#include "tool/pack/minify.h"

typedef struct {
    const char *path;
    const shader_source *source;
    bool *declares; // For each of its parameters: whether any module first hears of it here.
} surveyed_shader;

typedef struct {
    const project *opened;
    unsigned features;             // Of base/features.h.
    unsigned details_of_c;         // Of base/details.h.
    module_list modules;           // Each that the release loads, parts too.
    LIST(surveyed_shader) shaders; // In order of first use.
    name_list c_files;             // The production's own.
    bool reads_labels;             // Those may, so their words must be kept: see gfx_label.
    name_list natives;             // The C names of modules' scene_descs.
    name_list parts;               // Those of the kit's that shaders ask for.
    name_list post_params;         // Less those of the effects that are left out.
} survey;

// `wanted` are features to keep whether it uses them or not.
bool survey_take(arena *memory, project *p, unsigned wanted, survey *found, error *err);

minified survey_minify(arena *memory, const survey *found); // Its shaders, in their order.

static inline bool survey_has(const survey *found, unsigned features) {
    return (found->features & features) != 0;
}

// A position in `natives`, counting from one. Zero for a module with no C.
int survey_native(const survey *found, const module *described);

// False for a parameter of an effect that is left out.
bool survey_keeps_param(const survey *found, const module *owner, const char *name);
