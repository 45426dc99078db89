// A parameter is declared once, in C or in GLSL, and is thereby a timeline key and a uniform.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    PARAM_FLOAT,
    PARAM_INT,
    PARAM_BOOL,
    PARAM_VEC2,
    PARAM_VEC3,
    PARAM_VEC4,
    PARAM_COLOR, // Linear RGB.
    PARAM_TEXT,
    PARAM_IMAGE, // A path in the production's folder.
    PARAM_NOTES, // The name of an instrument or channel of the music.
} param_type;

typedef struct {
    int width, height;
    const uint8_t *rgba; // sRGB, straight alpha, bottom row first.
} param_image;

typedef struct {
    float numbers[4];
    const char *text;         // For the last three types.
    const param_image *image; // Loaded from the path in `text`.
    bool pinned;              // Set by hand, so that no track moves it.
} param_value;

typedef struct {
    const char *name;
    param_type type;
    param_value initial;
    float min, max; // Values outside are refused. Equal bounds mean no limit.
    const char *about;
} param_desc;

#ifndef PARAM_ABOUT // A release leaves the descriptions out.
#define PARAM_ABOUT(text) text
#endif

// For a scene's table of parameters, which ends with `{0}`.
// clang-format off
#define FLOAT_PARAM(name, initial, min, max, about) \
    {name, PARAM_FLOAT, {.numbers = {initial}}, min, max, PARAM_ABOUT(about)}
#define INT_PARAM(name, initial, min, max, about) \
    {name, PARAM_INT, {.numbers = {initial}}, min, max, PARAM_ABOUT(about)}
#define BOOL_PARAM(name, initial, about) \
    {name, PARAM_BOOL, {.numbers = {initial}}, 0, 1, PARAM_ABOUT(about)}
#define TEXT_PARAM(name, initial, about) \
    {name, PARAM_TEXT, {.text = (initial)}, 0, 0, PARAM_ABOUT(about)}
#define NOTES_PARAM(name, initial, about) \
    {name, PARAM_NOTES, {.text = (initial)}, 0, 0, PARAM_ABOUT(about)}
// clang-format on
