// The scene that plays a pass graph. Its module's source names the graph's file as its shader.
// It draws finished sRGB bytes. If the graph reads anything of its last frame, it is a simulation.
#pragma once

#include <orrery/frame.h>

extern const scene_desc imported_scene;
