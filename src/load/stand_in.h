// Generated pictures, for the stock media of Shadertoy and Bonzomatic, which are not ours
// to ship. Each has the size of the original, and is like it in the ways that shaders rely on.
#pragma once

#include <orrery/gfx.h>

// Gives a size and RGBA bytes to `media`, which says whether it is a cube or a volume. Returns a
// few words on what was made.
const char *stand_in_make(arena *memory, const char *name, bool top_first, gfx_texture_desc *media);
