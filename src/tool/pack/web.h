// A production for browsers: the engine as WebAssembly, its data, and the scripts that run them.
#pragma once

#include "tool/pack/survey.h"
#include <cJSON.h>

// Zeroed, it is what a player needs and no more.
typedef struct {
    name_list sources; // More C files for the module, by absolute path. They see src/ and include/.
    bool whole;        // Keep every post effect, and all else that an edited shader may use.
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

// ---- web_page.c ----

// Fills in web/player.html. `fields` has its `poster`, and either its `program` or, where that is
// the orrery.js of a making-of, the `pages` of its rows. The rest are added.
const char *web_player_fill(project *p, cJSON *fields, error *err);

// The program inside its player, as one HTML file. Prints where the bytes went.
const char *web_page_build(project *p, error *err);
