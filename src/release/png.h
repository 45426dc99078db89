// A PNG with no compression, which takes few bytes of code.
#pragma once

#include <orrery/arena.h>
#include <stdbool.h>
#include <stdint.h>

// `rgba` has its bottom row first, and is at most 16,384 wide.
bool png_write(arena *memory, const char *path, const uint8_t *rgba, int width, int height);
