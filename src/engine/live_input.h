// The mouse and keyboard, for imported shaders that read them. This is outside the one rule: a
// capture has neither. Zeroed, nothing has ever been touched.
#pragma once

#include <stdbool.h>

enum { LIVE_KEYS = 256 };

typedef struct live_input {
    // Parts of the frame's width and height, from its bottom left corner.
    float drag_x, drag_y;   // Where the pointer last was while its button was down.
    float press_x, press_y; // Where the button last went down.
    bool held, pressed;     // It is down; it went down since the last frame.

    // By JavaScript's key codes.
    bool key_held[LIVE_KEYS], key_pressed[LIVE_KEYS], key_toggled[LIVE_KEYS];
} live_input;
