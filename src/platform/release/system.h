// All that a release needs of the system. Each system has one file beside this, which also holds
// the program's entry point. Nothing is ever closed or freed: the process just ends.
#pragma once

#include <stdbool.h>
#include <stdint.h>

_Noreturn void release_main(int argc, char **argv); // What the entry point calls.

_Noreturn void system_exit(const char *complaint); // With none, it has succeeded.
double system_seconds(void);
void system_nap(void); // For a few milliseconds.

typedef void *(*system_job)(void *user);
void system_start_thread(system_job job, void *user);

// Runs the job on this thread and on one for each other processor, and waits for them all.
enum { SYSTEM_MOST_THREADS = 16 };
void system_run_together(system_job job, void *user);

// ---- The screen ----

typedef enum { SCREEN_FULL, SCREEN_WINDOW, SCREEN_HIDDEN } screen_mode;

// Fill in all but `native`. The size is the window's, and is kept up to date.
typedef struct {
    const char *title;
    screen_mode mode;
    _Atomic int width, height;
    system_job draw; // Is given this screen.
    struct native_screen *native;
} screen;

// Opens it, and runs `draw` on a thread that has an OpenGL 4.5 context. This thread only waits for
// Esc, so that is heard even while the driver is busy with a bake.
_Noreturn void screen_run(screen *s);
void screen_show(screen *s); // Shows what was drawn, at the display's next refresh.

#define SCREEN_TOO_OLD "This demo needs OpenGL 4.5; update the graphics driver."

// ---- Sound out: 16-bit stereo at MUSIC_RATE ----

enum { SPEAKER_BLOCK = 1024 }; // Frames.

typedef struct speaker speaker;

speaker *speaker_open(void); // NULL with no sound device.

// Waits for room, and queues a block, which must stay where it is. Returns how many frames are now
// queued and not yet heard.
int speaker_write(speaker *s, const int16_t *stereo);
