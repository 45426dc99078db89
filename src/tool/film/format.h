// The kinds of film that `render` writes, and what ffmpeg is told for each.
#pragma once

typedef enum { FILM_VIDEO, FILM_GIF, FILM_STILLS } film_kind;

// Options are words with single spaces between.
typedef struct {
    const char *extension;
    film_kind kind;
    const char *piece_extension;
    const char *encoder, *options;             // Of the pieces.
    const char *sound_encoder, *final_options; // Of the whole. The first may be NULL.
} film_format;

const film_format *film_format_of(const char *path); // NULL if its extension is none of them.

// A name such as frames/%05d.png: where its number starts and ends, and how many digits it has.
typedef struct {
    int start, end, digits;
} numbered_name;

numbered_name numbered_name_of(const char *path); // `end` is zero if it has no number.
