// A film is made in pieces of about a second, each a file of its own, which are joined at the end.
// A piece appears only once it is whole, in a folder that is named after all that it depends on.
// So work can be stopped, resumed, and shared by any number of machines, with no other record.
#pragma once

#include "tool/film/format.h"
#include "tool/options.h"
#include "tool/sound_file.h"
#include "tool/studio.h"

typedef struct {
    project *project;
    arena *memory;
    const film_format *format;
    const char *output;

    demo_request first; // Frame 0.
    frame_rate rate;
    int frames, piece_frames, pieces;
    sound_clip sound; // With no song, it has none.

    const char *shelf;    // Beside the output. It holds a folder for each way of making it,
    const char *folder;   // of which this is ours. In that,
    const char *workshop; // this is where this run keeps what is unfinished.
} film;

typedef LIST(int) piece_list;

// plan.c. Checks the options against the format, and makes the folders.
bool film_plan(film *f, project *p, const options *o, error *err);
double film_seconds(const film *f, int frames);
demo_request film_frame(const film *f, int frame);
int film_piece_length(const film *f, int piece);

// pieces.c
bool pieces_open(film *f, error *err);
const char *piece_name(const film *f, arena *memory, int number); // For stills, a frame's number.
piece_list pieces_missing(const film *f, int part, int parts);    // Of share `part`, from 0.
bool piece_keep(const char *made, const char *path, error *err);  // Moves a whole file into place.
void pieces_close(const film *f, bool joined);

// shoot.c. Draws the frames of these pieces in order, and hands each to `take` on one of `threads`
// other threads, as RGBA bytes with the bottom row first.
typedef bool (*frame_taker)(void *user, int frame, const uint8_t *rgba, error *err);
bool film_shoot(const film *f, piece_list pieces, frame_taker take, void *user, int threads,
                error *err);

// video.c and stills.c
bool video_check(const film *f, error *err);
bool video_make(const film *f, piece_list pieces, error *err);
bool video_join(const film *f, error *err);
bool stills_make(const film *f, piece_list pieces, error *err);
bool stills_join(const film *f, error *err);
