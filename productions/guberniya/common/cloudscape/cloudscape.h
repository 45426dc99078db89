// Cloud to fly among, with a shape of the scene's own. Its bulk and the light in it are baked to a
// volume that reaches the horizon, and shaders march that with "common/cloudscape/march.glsl".
#pragma once

#include <orrery/scene.h>

typedef struct {
    gfx_program shape, light;
} cloudscape;

// `shape` is a .grid whose red is the depth inside the cloud, in metres, at cloud_point(uvw).
cloudscape cloudscape_load(scene_loader *load, const char *shape);

// The cloud lies between the heights `low` and `high`, and is finest within `core` of the y axis.
// Above y = 0 it is a ceiling, lit from below; otherwise it is a floor.
void cloudscape_bake(const cloudscape *clouds, const scene_frame *f, float low, float high,
                     float core);
