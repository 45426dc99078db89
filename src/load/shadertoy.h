// What pasted and exported Shadertoy shaders share: the making of one pass.
#pragma once

#include "load/import_parts.h"

typedef enum { PASS_IMAGE, PASS_BUFFER, PASS_CUBE, PASS_SOUND, PASS_COMMON } shadertoy_role;

typedef struct {
    shadertoy_role role;
    const char *name;
    glsl_piece common, code;
    media_kind channels[GRAPH_CHANNELS];
    bool pasted; // So nothing says what kinds its channels are.
} shadertoy_pass;

// Appends it to the import's picture or sound. Its feeds are left to the caller. NULL on failure.
graph_pass *shadertoy_add_pass(import *in, const shadertoy_pass *pass, error *err);

const char *shadertoy_channel_name(int channel);
