// Compiles the engine and a production's C with Emscripten.
#pragma once

#include "load/file.h"
#include "tool/pack/survey.h"

typedef struct {
    file_bytes code;  // WebAssembly, with room for the data but not the data itself.
    const char *glue; // Emscripten's JavaScript, which expects an object called Module.
} web_module;

bool web_build(arena *memory, const survey *found, const name_list *more_sources, size_t data_size,
               web_module *made, error *err);
