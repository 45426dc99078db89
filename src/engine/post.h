// The post chain, as a module: from the linear HDR input `picture` to display-ready bytes.
#pragma once

#include <orrery/frame.h>

extern const scene_desc post_chain;
