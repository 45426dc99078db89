// A picture travels as the PNG or JPEG that it came from, if that is smaller, and stb decodes it.
#pragma once

#include "release/data.h"

// RGBA, of so many faces one after another. tool/pack/pen_picture.c wrote them.
const uint8_t *picture_read(data_cursor *data, int faces);
