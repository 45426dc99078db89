// Runs the ffmpeg program, never through a shell, and feeds it through a pipe.
//
// It works in a folder of ours, on plain names of ours, so that it never reads a user's name as an
// option, a protocol or a pattern.
#pragma once

#include "load/folders.h"
#include <sys/types.h>

typedef struct {
    arena *memory;
    name_list words;
    pid_t id;
    int input, output, log; // The last two are files in memory, so a full disk cannot silence it.
    const char *said;       // Its standard output, once it has finished.
} ffmpeg;

ffmpeg ffmpeg_command(arena *memory);
void ffmpeg_add(ffmpeg *run, const char *format, ...)
    __attribute__((format(printf, 2, 3))); // Split at spaces.
void ffmpeg_add_word(ffmpeg *run, const char *word);

bool ffmpeg_start(ffmpeg *run, const char *folder, error *err);
bool ffmpeg_feed(ffmpeg *run, const void *bytes, size_t size); // If false, ffmpeg_finish says why.
bool ffmpeg_finish(ffmpeg *run, error *err);
