// What must hold of each of our parsers, whatever bytes it is given. None of this needs OpenGL.
// `run` drives the targets with libFuzzer, and test_parsers.c with seeded damage to samples/.
#pragma once

#include "../support/check.h"
#include "load/file.h"
#include "load/project_parts.h"

#define FUZZ_FOLDER "show"

typedef struct {
    test *t;
    project show;     // The fixture, as a copy that the target may change.
    arena *memory;    // The copy's, freed after this input.
    file_bytes input; // The target may change this too.
    error err;
} trial;

typedef struct {
    const char *name;
    bool (*accepts)(trial *);
} fuzz_target;

extern const fuzz_target fuzz_targets[]; // Ends with a zeroed one.

// Writes a small production into FUZZ_FOLDER, and opens it. It is closed with the test.
const project *fuzz_fixture(test *t);

// Whether the parser accepted the bytes. A refusal must name a file in FUZZ_FOLDER.
bool fuzz_try(test *t, const project *fixture, const fuzz_target *target, const uint8_t *bytes,
              size_t size);

// ---- For the targets ----

char *trial_text(trial *r);                         // The input, as it would be read from a file.
const char *trial_file(trial *r, const char *name); // Saves it in FUZZ_FOLDER, and gives its path.

bool fuzz_timeline(trial *r), fuzz_score(trial *r), fuzz_shader(trial *r), fuzz_tracks(trial *r),
    fuzz_rocket(trial *r), fuzz_paste(trial *r), fuzz_export(trial *r), fuzz_minify(trial *r);
