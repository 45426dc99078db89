// Writes Shadertoy exports, and checks the bytes that imports draw.
#pragma once

#include "stage.h"

#define MAIN_IMAGE "void mainImage(out vec4 o, in vec2 p) "

typedef struct {
    const char *kind; // "buffer", "texture" and so on. NULL leaves the channel empty.
    const char *what; // A letter from A to D, "cube" for Cube A, or a path.
    const char *filter, *wrap;
    bool vflip, srgb;
} toy_input;

typedef struct {
    const char *type, *code;
    const char *output; // As `what`.
    toy_input inputs[4];
} toy_pass;

typedef enum { DIALECT_SITE, DIALECT_API } toy_dialect;

// `passes` ends with a zeroed one.
void toy_write(test *t, const char *path, toy_dialect dialect, const toy_pass *passes);
#define TOY_WRITE(t, path, dialect, ...)                                                           \
    toy_write(t, path, dialect, (const toy_pass[]){__VA_ARGS__, {0}})

// One pixel wide, from the top down. Colours are 0xRRGGBB.
void column_write(test *t, const char *path, const uint32_t *colors, int count);

// `y` runs up, as it does in a shader.
uint32_t color_at(picture shot, int x, int y);
bool same_picture(picture a, picture b);

// The bottom left pixel of a small frame, on a stage of its own.
uint32_t color_of(test *t, const char *name, double seconds);

#define CHECK_COLOR(actual, expected) check_color(__FILE__, __LINE__, actual, expected)
void check_color(const char *file, int line, uint32_t actual, uint32_t expected);

// What orrery says, as it refuses to capture the production.
const char *refusal_of(test *t, const char *name);
