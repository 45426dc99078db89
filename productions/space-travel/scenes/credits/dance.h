// Where the balls are. A new figure ripples through them every eight beats.
#pragma once

#include "shapes.h"

enum { FIGURE_BEATS = 8, DANCE_BEATS = FIGURE_BEATS * SHAPES };

typedef struct {
    vec4s sphere; // Its centre and radius.
    vec4s tint;   // In w, how much it glows.
    float flying; // 0 in a figure, and 1 half way to the next.
} ball;

// The dance is stretched to fit a row of any length.
static inline float dance_beat(const scene_frame *f) { return DANCE_BEATS * f->progress; }

ball dance_ball(const scene_frame *f, int i);

// The two colours in which the stage is lit, which change with the figure.
typedef struct {
    vec3s warm, cool;
} stage_lights;

stage_lights dance_lights(const scene_frame *f);

// The x of the tips of the copper bars, which run through the last figure from the left.
float dance_bar_tips(const scene_frame *f);
