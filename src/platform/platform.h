// All that Orrery needs of the system: an OpenGL context with or without a window, input, sound
// out, a clock and threads.
#pragma once

#include "gfx/host.h"
#include "platform/event.h"

// Seconds since some fixed moment. Never goes back.
double platform_seconds(void);
double platform_cpu_seconds(void); // Used by this process, on all its threads.
void platform_sleep(double seconds);

void platform_release_memory(void); // Gives what has been freed back to the system.

// ---- OpenGL with no display ----

typedef struct headless headless;

headless *headless_open(error *err); // Makes its context current.
void headless_close(headless *context);
gfx_function headless_lookup(const char *name);

// ---- Threads ----

typedef struct thread thread;

thread *thread_start(int (*job)(void *user), void *user);
void thread_join(thread *running); // Accepts NULL.

// Shares the indices from 0 to `count` - 1 among the processor's cores, and waits for them all.
void thread_parallel_for(int count, void (*job)(void *user, int index), void *user);

// ---- A window with an OpenGL context ----

typedef struct window window;

// Makes its context current. The size is in the desktop's points, which may be several pixels each.
window *window_open(const char *title, int width, int height, bool fullscreen, error *err);
void window_close(window *w); // Accepts NULL.
gfx_function window_lookup(const char *name);

// A context is current on one thread at a time: let it go before another thread takes it.
void window_hold_context(window *w, bool hold);

void window_pixels(const window *w, int *width, int *height);
float window_density(const window *w); // Pixels to one of the desktop's points.
void window_take_text(bool wanted);    // Text events come only while they are wanted.
void window_set_title(window *w, const char *title);
void window_toggle_fullscreen(window *w);
bool window_is_minimised(const window *w);
void window_show(window *w); // Shows what was drawn, at the display's next refresh.

// The next event, waiting at most `seconds` for one.
window_event window_next_event(window *w, double seconds);
bool window_pointer_moves_next(void); // Whether that is the event now waiting.

// ---- Sound out ----

typedef struct speaker speaker;
typedef void (*speaker_source)(void *user, int16_t *stereo, int frames);

// `source` is called on another thread, once the speaker is started. NULL with no sound device.
speaker *speaker_open(int rate, speaker_source source, void *user, error *err);
void speaker_start(speaker *s);
void speaker_close(speaker *s); // Accepts NULL.

bool speaker_is_lost(const speaker *s); // Unplugged, say. It stays so.
double speaker_block_seconds(const speaker *s);

// While it is locked, the source is not called. Accepts NULL.
void speaker_lock(speaker *s, bool locked);
