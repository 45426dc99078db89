// The command line.
#pragma once

#include "load/project.h"

typedef enum {
    VERB_PLAY,
    VERB_CAPTURE,
    VERB_LIST,
    VERB_SHEET,
    VERB_BENCH,
    VERB_RENDER,
    VERB_EDIT,
    VERB_NEW,
    VERB_HELP,
    VERB_VERSION,
} verb;

// Text that was not given is NULL, and a number zero.
typedef struct {
    verb action;
    const char *production, *output, *scene, *time, *from, *to;
    const char *rocket; // HOST:PORT.
    project_options opening;
    int width, height, frames;
    double step;
    quality_level quality; // High unless `quality_given`.
    bool quality_given, loop, fullscreen, mute, json, rocket_extras;
    double latency; // Seconds.
} options;

// False is a usage error.
bool options_parse(arena *memory, int argc, char **argv, options *parsed, error *err);
