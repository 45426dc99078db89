// The post chain, as a module: from the linear HDR input `picture` to display-ready bytes.
#pragma once

#include <orrery/frame.h>

extern const scene_desc post_chain;

// Depth of field comes before the rest, since each scene of a transition has a depth of its own.
// It takes the place of the chain's `draw`: see lens_defocus.
void post_defocus(const void *state, const scene_frame *f);
