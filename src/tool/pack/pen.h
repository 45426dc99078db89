// Writes a release's data as release/data.h reads it, and notes whose each stretch of it is.
#pragma once

#include "release/data.h"
#include "tool/pack/minify.h"
#include "tool/pack/survey.h"

typedef struct {
    int start;
    const char *owner;  // A line of the breakdown. NULL leaves that to the shader's path.
    const char *shader; // If it is GLSL.
} data_span;

typedef struct {
    arena *memory;
    const survey *found;
    bool takes_originals; // PNG, JPEG and Ogg files may go in as they are,
    unsigned details;     // and these of base/details.h are then needed to read them.
    LIST(char) bytes;
    LIST(data_span) spans;
} data_pen;

void pen_mark(data_pen *pen, const char *owner, const char *shader); // Until the next mark.
void pen_number(data_pen *pen, double number);
void pen_float(data_pen *pen, float number);
void pen_text(data_pen *pen, const char *text); // NULL is written as empty.
void pen_bytes(data_pen *pen, const void *bytes, size_t size);
void pen_table(data_pen *pen, const char *layout, const void *items, size_t item_size, int count);

#define PEN_TABLE(pen, layout, items, count) pen_table(pen, layout, items, sizeof *(items), count)

// The faces' pixels follow one another. `files` are those that they may have come from.
void pen_picture(data_pen *pen, param_image first, int faces, name_list files);

// pen_show.c and pen_song.c: the twins of release/show.c and release/song.c.
bool pen_show(data_pen *pen, const minified *glsl, error *err);
bool pen_song(data_pen *pen, error *err);
