// A production for browsers: the engine as WebAssembly, its data, and the scripts that run them.
#pragma once

#include "tool/pack/survey.h"

// Zeroed, it is what a player needs and no more.
typedef struct {
    name_list sources; // More C files for the module, by absolute path. They see src/ and include/.
    bool whole;        // Keep every post effect, and all else that an edited shader may use.
    bool silent;       // Leave out recorded music, unless a shader listens to it.
} web_desc;

typedef struct {
    const char *name;
    size_t size;
} web_part;

typedef struct {
    const char *script; // Defines ORRERY_PROGRAM and the class Orrery. It may stand in a <script>.
    LIST(web_part) parts; // Where its bytes went.
} web_program;

// The result is in the project's memory. The same input gives the same bytes.
bool web_program_build(project *p, const web_desc *desc, web_program *made, error *err);

// web_page.c: the program inside its player, as one HTML file. Prints where the bytes went.
const char *web_page_build(project *p, error *err);
