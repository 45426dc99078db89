// The C scenes that are compiled into the tool. The build writes the table.
#pragma once

#include <orrery/frame.h>

typedef struct {
    const char *production;
    const scene_desc *scene;
} bundled_scene;

extern const bundled_scene bundled_scenes[]; // Ends with `{0}`.
