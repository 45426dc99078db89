// What Shadertoy and Bonzomatic give a shader besides its pictures: time, music, mouse and keys.
#pragma once

#include "kit/frame_context.h"

// Provides the numbers of both, to all later passes of the frame.
void imported_provide_numbers(const scene_frame *f);

// For a feed of keys or of music. It lasts until the scene's call returns.
gfx_texture imported_live_texture(const scene_frame *f, const graph_feed *feed);
