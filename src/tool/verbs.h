// What the tool does, one file each. False is a fault in the input or the machine.
#pragma once

#include "load/project.h"
#include "tool/options.h"

#define DEFAULT_PRODUCTION "space-travel"

// Opens the production that the options name, and prints its notices.
project *open_production(const options *o, error *err);

static inline const char *production_name(const options *o) {
    return o->production ? o->production : DEFAULT_PRODUCTION;
}

bool verb_play(project *p, const options *o, error *err);
bool verb_capture(project *p, const options *o, error *err);
bool verb_list(project *p, const options *o, error *err);
bool verb_sheet(project *p, const options *o, error *err);
bool verb_bench(project *p, const options *o, error *err);
bool verb_render(project *p, const options *o, error *err);
bool verb_check(project *p, const options *o, error *err);
bool verb_pack(project *p, const options *o, error *err);
bool verb_explain(project *p, const options *o, error *err);

// These need no production that loads.
bool verb_edit(const options *o, error *err);
bool verb_new(const options *o, error *err);

// `list` with no production named.
bool list_productions(const options *o, error *err);
