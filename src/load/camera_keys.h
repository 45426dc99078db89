// camera.keys: one pose on each line, as `TIME eye=X,Y,Z target=X,Y,Z [up=X,Y,Z] [fov=DEGREES]`.
#pragma once

#include "engine/production.h"

#define CAMERA_KEYS_FILE "camera.keys"

enum { CAMERA_KEYS_MOST_BYTES = 16 << 20 };

// Gives each key to the row that is playing at its time. Cuts up `text` as it goes.
bool camera_keys_parse(arena *memory, char *text, const char *file, production *show, error *err);

// `text` with a key at `seconds`, in place of any that was there. Other lines are kept as they are.
const char *camera_keys_with(arena *memory, const char *text, const production *show,
                             double seconds, camera_pose pose);
