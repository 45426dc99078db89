// Runs a Shadertoy Sound pass, to make the three minutes of music that the site would play.
#pragma once

#include "kit/module.h"
#include "load/music.h"

// `graph_path` names the pass's graph to `assets`. It has a thread and an OpenGL context of its
// own, so the caller's is left as it is. NULL on failure.
music *sound_pass_render(const asset_provider *assets, const char *graph_path, const char *file,
                         error *err);
