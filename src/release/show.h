// Turns a release's data back into the production that the tool loaded.
#pragma once

#include "release/song.h"

typedef struct {
    const char *path;
    shader_source source;
} packed_shader;

typedef struct {
    const char *path;
    pass_graph graph;
} packed_graph;

typedef struct {
    production show;
    song song;

    data_cursor data;
    LIST(packed_shader) shaders;
    LIST(packed_graph) graphs;
    LIST(param_image) images;
    listener *ear;
} packed_show;

void packed_show_read(packed_show *p); // Into a zeroed one, which must then stay where it is.
