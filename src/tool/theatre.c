#include "tool/theatre.h"

#include "tool/bake_cache.h"
#include <stdatomic.h>
#include <stdlib.h>

enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 720 };

#define COLD_ROW_SECONDS 0.6 // A row that takes longer to prepare was not in the caches.
#define BAR_SECONDS 0.1      // The least between two drawings of the loading bar.
#define SLICE_SECONDS 0.1

bool theatre_open(theatre *t, const production *show, const options *o, error *err) {
    *t = (theatre){.show = show, .quality = o->quality};
    t->scout = scout_raise(show, o->quality_given ? o->quality : QUALITY_LOW);
    t->window = window_open(show->title, o->width ? o->width : WINDOW_WIDTH,
                            o->height ? o->height : WINDOW_HEIGHT, o->fullscreen, err);
    if (t->window) t->gfx = gfx_create(window_lookup, err);
    if (!t->gfx) return false;
    t->demo = demo_create(show, t->gfx, bake_cache_open(&t->memory, t->gfx, show->title));
    demo_use_threads(t->demo, thread_parallel_for);
    t->pace = (pacer){show, t->demo, t->gfx, .clock = platform_seconds};
    if (!o->quality_given) t->pace.governors = ARENA_NEW(&t->memory, governor, show->rows.count);
    return true;
}

void theatre_close(theatre *t) {
    scout_dismiss(&t->scout);
    demo_destroy(t->demo);
    gfx_destroy(t->gfx);
    window_close(t->window);
    arena_free(&t->memory);
}

// ---- Loading ----

typedef struct {
    theatre *theatre;
    int row, width, height;
    error *err;
    bool ok;
    atomic_bool done;
} row_job;

static int prepare_row(void *user) {
    row_job *job = user;
    theatre *t = job->theatre;
    window_hold_context(t->window, true);
    job->ok = t->pace.governors
                  ? pace_prepare_row(&t->pace, job->row, job->width, job->height, job->err)
                  : demo_prepare_row(t->demo, job->row, t->quality, job->err);
    demo_tidy(t->demo);
    gfx_finish(t->gfx);
    platform_release_memory();
    window_hold_context(t->window, false);
    job->done = true;
    return 0;
}

static bool show_bar(theatre *t, float progress, error *err) {
    int width = 0, height = 0;
    window_pixels(t->window, &width, &height);
    gfx_texture screen;
    if (!demo_draw_loading(t->demo, progress, width, height, &screen, err)) return false;
    theatre_present(t, screen);
    return true;
}

// A row is prepared on another thread, so that this one is free to hear the keys.
bool theatre_load(theatre *t, error *err) {
    int count = t->show->rows.count;
    double shown_at = -INFINITY;
    for (int row = 0; row < count; row++) {
        if (platform_seconds() - shown_at > BAR_SECONDS) {
            if (!show_bar(t, (float)row / (float)count, err)) return false;
            shown_at = platform_seconds();
        }
        scout_tell(t->scout, row);
        row_job job = {.theatre = t, .row = row, .err = err};
        window_pixels(t->window, &job.width, &job.height);
        window_hold_context(t->window, false);
        double started_at = platform_seconds();
        thread *worker = thread_start(prepare_row, &job);
        while (!job.done) {
            // Any later, a scout would save little time, and add its memory to nearly all of ours.
            if (2 * row < count && platform_seconds() > started_at + COLD_ROW_SECONDS)
                scout_send(t->scout);
            window_event event = window_next_event(t->window, 0.005);
            int key = event.kind == EVENT_KEY && event.down ? event.code : 0;
            // A driver cannot be interrupted in a bake, and there is nothing to save.
            if (event.kind == EVENT_CLOSE || key == KEY_ESCAPE || key == 'Q') _Exit(EXIT_SUCCESS);
            if (key == 'F' && !event.repeat) window_toggle_fullscreen(t->window);
        }
        thread_join(worker);
        window_hold_context(t->window, true);
        if (!job.ok) return false;
    }
    scout_dismiss(&t->scout);
    return true;
}

// ---- Playing ----

bool theatre_switch(theatre *t, const production *show, error *err) {
    if (!demo_switch(t->demo, show, err)) return false;
    if (t->pace.governors && show->rows.count > t->show->rows.count) {
        const governor *before = t->pace.governors;
        t->pace.governors = ARENA_NEW(&t->memory, governor, show->rows.count);
        for (int i = 0; i < show->rows.count; i++)
            t->pace.governors[i] = before[min_int(i, t->show->rows.count - 1)];
    }
    t->pace.show = t->show = show;
    return true;
}

typedef struct {
    double deadline;
    float progress;
} time_slice;

// A long catch-up is made in slices, between which the window shows it and hears the keys.
static bool within_slice(void *user, float progress) {
    time_slice *slice = user;
    slice->progress = progress;
    return platform_seconds() < slice->deadline;
}

static bool draw_within_slice(theatre *t, demo_request request, demo_frame *frame, error *err) {
    time_slice slice = {platform_seconds() + SLICE_SECONDS, 0};
    request.catch_up = (catch_up_listener){within_slice, &slice};
    window_pixels(t->window, &request.simulation_width, &request.simulation_height);
    if (!demo_draw(t->demo, &request, frame, err)) return false;
    t->caught_up = t->is_catching_up ? mix(t->caught_up, 1, slice.progress) : slice.progress;
    t->is_catching_up = frame->unfinished;
    if (frame->unfinished) t->started_at = 0;
    return true;
}

bool theatre_draw(theatre *t, demo_request request, bool still, demo_frame *frame, error *err) {
    t->started_at = still ? 0 : platform_seconds();
    request.quality = t->quality;
    demo_request moving = request;
    if (t->pace.governors) pace_choose(&t->pace, &moving);
    if (!still)
        request = moving;
    else if (moving.quality > request.quality)
        request.quality = moving.quality;
    return draw_within_slice(t, request, frame, err);
}

void theatre_present(theatre *t, gfx_texture screen) {
    int width = 0, height = 0;
    window_pixels(t->window, &width, &height);
    gfx_present(t->gfx, screen, width, height);
    gfx_finish(t->gfx);
    if (t->started_at > 0) pace_learn(&t->pace, platform_seconds() - t->started_at);
    t->started_at = 0;
    window_show(t->window);
}
