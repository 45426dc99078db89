// Runs a Shadertoy Sound pass, to make the three minutes of music that the site would play.
#pragma once

#include "kit/module.h"
#include "load/music.h"

// `graph_path` names the pass's graph to `assets`, which must outlive the music. It is drawn as its
// samples are asked for, on a thread with an OpenGL context of its own. NULL on failure.
music *sound_pass_open(const asset_provider *assets, const char *graph_path, const char *file,
                       error *err);
