// What a viewer is told that a scene is. The player and the making-of both take it from the notes.
#pragma once

#include "load/project.h"

// Where a scene's notes are, whether or not it has any.
const char *scene_notes_path(arena *memory, const project *p, const module *scene);

// A name or a path as words: "kit/sky_band.frag" is "sky band".
const char *name_as_words(arena *memory, const char *name);

// Its own label, or else the heading of its scene's notes, or else its scene's name.
const char *row_title(arena *memory, const project *p, const production_row *row);
