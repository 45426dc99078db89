// A finished picture in memory: sRGB bytes, three to a pixel, top row first.
#pragma once

#include "base/error.h"
#include <orrery/arena.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    int width, height;
    uint8_t *rgb;
} picture;

static inline uint8_t *picture_pixel(const picture *whole, int x, int y) {
    return whole->rgb + 3 * ((size_t)y * (size_t)whole->width + (size_t)x);
}

picture picture_filled(arena *memory, int width, int height, uint8_t grey);

// From four bytes a pixel, bottom row first.
picture picture_from_gl(arena *memory, const uint8_t *rgba, int width, int height);

// `piece` must fit.
void picture_paste(picture *whole, const picture *piece, int left, int top);

// In the built-in font, `scale` pixels to each of its own. Letters that pass `right` are dropped.
void picture_label(picture *whole, const char *text, int left, int top, int right, int scale,
                   uint8_t grey);

typedef struct {
    arena *memory;
    LIST(uint8_t) bytes;
} picture_file;

// A JPEG's `quality` is from 1 to 100.
enum { PICTURE_AS_PNG = 0 };
picture_file picture_encode(arena *memory, const picture *shot, int quality);

bool picture_encode_png(const picture *shot, FILE *stream);
bool picture_write_png(const picture *shot, const char *path, error *err);
