// The command line.
#pragma once

#include "engine/demo.h"
#include "load/project.h"

typedef enum {
    VERB_PLAY,
    VERB_CAPTURE,
    VERB_LIST,
    VERB_SHEET,
    VERB_BENCH,
    VERB_RENDER,
    VERB_CHECK,
    VERB_PACK,
    VERB_EXPLAIN,
    VERB_EDIT,
    VERB_NEW,
    VERB_HELP,
    VERB_VERSION,
} verb;

typedef struct {
    int frames, seconds; // So many in so many.
} frame_rate;

// Text that was not given is NULL, and a number zero.
typedef struct {
    verb action;
    const char *production, *output, *scene, *time, *from, *to;
    const char *rocket; // HOST:PORT.
    const char *target; // The system to pack for: unless given, as the output's extension says.
    project_options opening;
    int width, height, frames;
    int samples, part, parts;
    int limit; // Bytes.
    frame_rate rate;
    double step;
    double shutter;        // The part of a frame's time for which it is open. A half unless given.
    quality_level quality; // High unless `quality_given`.
    bool quality_given, loop, fullscreen, mute, json, rocket_extras, stills;
    double latency, longest; // Seconds.
} options;

// False is a usage error.
bool options_parse(arena *memory, int argc, char **argv, options *parsed, error *err);

// For a file, with the defaults of what was not given. The request lacks only its instant.
frame_rate options_rate(const options *o);
demo_request options_request(const options *o);

// --from and --to: by default the ends of the row that --scene names, or else of the production.
bool options_stretch(const options *o, const production *show, double *from, double *to,
                     error *err);
