// How shaders reach the engine, which opens no files: whoever loaded the production supplies them.
#pragma once

#include "base/error.h"
#include "kit/pass_graph.h"
#include <orrery/param.h>

typedef struct {
    const char *text; // Ready for the driver.
    const param_desc *params;
    int param_count;
    const char *const *parts; // Names of the kit's parts that it asked for with `#pragma part`.
    int part_count;
    bool is_grid;
} shader_source;

// What a shader can hear of the music at an instant. The spectra run from 0 to 22,050 Hz.
typedef enum {
    SOUND_WAVEFORM,       // The latest samples at 44.1 kHz, oldest first, in mono.
    SOUND_DECIBELS,       // As the Web Audio analyser: smoothed, and -100 to -30 dB as 0 to 1.
    SOUND_FFT,            // As Bonzomatic: linear, and a full-scale sine gives 2.
    SOUND_FFT_SMOOTHED,   // The same, smoothed.
    SOUND_FFT_INTEGRATED, // The same, summed 60 times a second, modulo 1,024.
} sound_view;

enum { SOUND_VIEW_SIZE = 1024 };

typedef struct {
    void *user;
    // The result lasts as long as the production. NULL on failure.
    const shader_source *(*shader)(void *user, const char *path, error *err);
    // Words the driver's log in terms of the author's files and lines.
    void (*explain)(const shader_source *source, const char *log, error *err);
    void (*hear)(void *user, sound_view view, double song_seconds, float out[SOUND_VIEW_SIZE]);
    // What a Shadertoy or Bonzomatic file was loaded as. `shader` serves the paths that it names.
    const pass_graph *(*graph)(void *user, const char *path);
} asset_provider;
