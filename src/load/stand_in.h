// Generated pictures and music, for the stock media of Shadertoy and Bonzomatic, which are not ours
// to ship. Each has the size of the original, and is like it in the ways that shaders rely on.
#pragma once

#include "load/listener.h"
#include <orrery/gfx.h>

// Gives a size and RGBA bytes to `media`, which says whether it is a cube or a volume. Returns a
// few words on what was made.
const char *stand_in_make(arena *memory, const char *name, bool top_first, gfx_texture_desc *media);

// A plain beat. It is short, so listen to it with the function below, which makes it endless.
music *stand_in_music(void);
void stand_in_hear(listener *ear, sound_view view, double seconds, float out[SOUND_VIEW_SIZE]);
