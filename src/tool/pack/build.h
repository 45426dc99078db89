// Compiles a release: the engine, the player, one platform file, the production's C and its data.
#pragma once

#include "tool/pack/pen.h"
#include <stdio.h>

typedef struct {
    const char *name;     // As --target has it, and as its platform file is called.
    const char *compiler; // The names of the other programs begin with `prefix`.
    const char *prefix;
    const char *advice;                 // If they are missing.
    const char *compiling, *linking;    // Options.
    const char *thrift;                 // More of them, unless the production is short of time.
    const char *extra_source, *imports; // Optional, under src/: a C file, and a .def.
} pack_target;

const pack_target *pack_target_named(const char *name); // NULL if there is none.

typedef struct {
    uint8_t *bytes; // Stripped, and not yet compressed.
    size_t size;
    const char *sections, *symbols; // As `objdump -h` and `nm -n -l` list them.
} executable;

// The C that lists a release's scenes and parts.
void pack_write_tables(FILE *c, const survey *found);

// The C files in these folders of src/, as paths from there. The list of all the kit's parts is
// left out, since the tables take its place.
name_list pack_engine_sources(arena *memory, const char *const *folders, int count);

// `details` are those of base/details.h to keep.
bool pack_build(const data_pen *data, unsigned details, const pack_target *target, executable *made,
                error *err);
