// The steps of import_load, which have a file each.
#pragma once

#include "load/file.h"
#include "load/glsl_tokens.h"
#include "load/import.h"

enum { IMPORT_MOST_CODE_BYTES = MEBIBYTE };

bool shadertoy_read_pasted(import *in, const char *text, error *err);
bool shadertoy_read_export(import *in, error *err);
bool bonzomatic_read(import *in, const char *text, error *err);

// ---- import.c ----

// For looking at a shader before it is loaded. Comments are left out.
glsl_tokens import_tokens(arena *scratch, const char *text);

// Appends a pass, whose feeds are left to the caller. NULL on failure.
graph_pass *import_add_pass(import *in, pass_graph *graph, const char *name,
                            const glsl_foreign *code, error *err);

// ---- import_media.c ----

typedef enum { MEDIA_PICTURE, MEDIA_CUBE, MEDIA_VOLUME } media_kind;

typedef struct {
    media_kind kind;
    const char *name; // As the shader has it.
    name_list files;  // Where it may be, relative to the shader. The first is the one to suggest.
    bool top_first;   // The picture's top is at v = 0.
    bool srgb, mipmaps;
} media_request;

// Sets `*path` to the first of the files that is beside the shader or in the production's folder,
// or to NULL. It is a fault if that leads out of the folder.
bool import_find_file(import *in, name_list files, const char **path, error *err);

// For a shader that listens but names no music: it takes NAME.ogg or the like, if that is there.
bool import_want_own_music(import *in, error *err);

// Its position in the graph's media: the file, or else a stand-in, with a notice. -1 on failure.
int import_add_media(import *in, pass_graph *graph, const media_request *wanted, error *err);
