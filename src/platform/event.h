// What a window hears from its user.
#pragma once

#include <stdbool.h>

// Keys have JavaScript's codes, which imported shaders expect: 'A' to 'Z', '0' to '9', and these.
enum {
    KEY_BACKSPACE = 8,
    KEY_TAB = 9,
    KEY_ENTER = 13,
    KEY_SHIFT = 16,
    KEY_CONTROL,
    KEY_ALT,
    KEY_ESCAPE = 27,
    KEY_SPACE = 32,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_END,
    KEY_HOME,
    KEY_LEFT,
    KEY_UP,
    KEY_RIGHT,
    KEY_DOWN,
    KEY_DELETE = 46,
    KEY_F1 = 112,
    KEY_F6 = KEY_F1 + 5,
    KEY_COMMA = 188,
    KEY_PERIOD = 190,
};

enum { BUTTON_LEFT, BUTTON_RIGHT };

typedef struct {
    enum {
        EVENT_NONE,
        EVENT_CLOSE, // Also an interrupt from the terminal.
        EVENT_REDRAW,
        EVENT_KEY,
        EVENT_TEXT,
        EVENT_POINTER,
        EVENT_BUTTON,
        EVENT_WHEEL,
    } kind;
    int code; // Of the key or the button. Below 256.
    bool down, repeat;
    float x, y; // The pointer, in pixels from the top left; or in y, the wheel's clicks.
    char text[32];
} window_event;
