// A desktop of the test's own, under Xvfb, with the player in it and its sound being recorded.
#pragma once

#include "process.h"
#include "tool/picture.h"

enum { DESKTOP_WIDTH = 800, DESKTOP_HEIGHT = 600 };

#define RECORDING "heard.raw" // 16-bit stereo at MUSIC_RATE.

typedef struct {
    const char *display; // DISPLAY=:n
    const char *window;  // The player's X id, once it has started.
    process *player;
} desktop;

desktop desktop_open(test *t);

// Starts the player, and waits until its window has the keyboard. `arguments` ends with NULL.
void desktop_play(test *t, desktop *d, const char *const *arguments);
#define PLAY(t, d, ...) desktop_play(t, d, (const char *const[]){__VA_ARGS__, NULL})

// `keys` are X key names with spaces between, such as "Down Down space".
void desktop_press(test *t, const desktop *d, const char *keys);

// Presses a button at one place in the window, moves to another and lets go. 1 is left, 3 right.
void desktop_drag(test *t, const desktop *d, int button, int x, int y, int to_x, int to_y);

// Waits until a pixel of the window is within a few steps of 0xRRGGBB.
void desktop_await_color(test *t, const desktop *d, int x, int y, int color);

// Waits for the window's title to match a shell pattern, and returns it.
const char *desktop_await_title(test *t, const desktop *d, const char *pattern);

picture desktop_grab(test *t, const desktop *d); // What the window shows.

// Call once for each failed attempt at something that takes a moment. Fails after many.
void desktop_retry(int *attempts, const char *what, const char *found);
