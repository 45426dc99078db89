// The built-in 8x8 font: printable ASCII. Shaders draw it with "kit/font.glsl".
#pragma once

#include <stdbool.h>

enum { FONT_SIZE = 8, FONT_FIRST = ' ', FONT_GLYPHS = 96 };

// x runs right and y down, both from 0 to 7. A character that the font lacks is a hollow box.
bool font_pixel(int character, int x, int y);
