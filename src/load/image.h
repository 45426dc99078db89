// PNG and JPEG files into pixels.
#pragma once

#include "base/error.h"
#include <orrery/arena.h>
#include <orrery/param.h>

bool image_read(arena *memory, const char *path, param_image *image, error *err);
