#include "tool/theatre.h"

#include "tool/bake_cache.h"
#include <stdatomic.h>
#include <stdlib.h>

enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 720, MOST_LEAPS = 4 };

#define COLD_ROW_SECONDS 0.6 // A row that takes longer to prepare was not in the caches.
#define SLICE_SECONDS 0.1
#define LONGEST_FORESIGHT 0.2 // Seconds. A frame that takes longer is a stall, and no guide.

bool theatre_open(theatre *t, const production *show, const options *o, error *err) {
    *t = (theatre){.show = show, .quality = o->quality};
    t->scout = scout_raise(show, o->quality_given ? o->quality : QUALITY_LOW);
    if (!o->quality_given) t->governors = ARENA_NEW(&t->memory, governor, show->rows.count);
    t->window = window_open(show->title, o->width ? o->width : WINDOW_WIDTH,
                            o->height ? o->height : WINDOW_HEIGHT, o->fullscreen, err);
    if (t->window) t->gfx = gfx_create(window_lookup, err);
    if (!t->gfx) return false;
    t->demo = demo_create(show, t->gfx, bake_cache_open(&t->memory, t->gfx, show->title));
    demo_use_threads(t->demo, thread_parallel_for);
    return true;
}

void theatre_close(theatre *t) {
    scout_dismiss(&t->scout);
    demo_destroy(t->demo);
    gfx_destroy(t->gfx);
    window_close(t->window);
    arena_free(&t->memory);
}

static demo_request with_setting(demo_request request, frame_setting setting) {
    request.width = setting.width;
    request.height = setting.height;
    request.quality = setting.quality;
    return request;
}

// ---- Loading ----

typedef struct {
    theatre *theatre;
    int row, width, height;
    error *err;
    bool ok;
    atomic_bool done;
} row_job;

// Finds the row's rung by timing it, so that it starts at the right size. The row before is a good
// first guess, and one frame then corrects it.
static bool calibrate(const row_job *job) {
    theatre *t = job->theatre;
    const production_row *row = &t->show->rows.items[job->row];
    governor *g = &t->governors[job->row];
    demo_request request = {
        .seconds = row->start + row->duration / 2, .alone = true, .rehearsing = true};
    for (int leap = 0; leap < (job->row > 0 ? 1 : MOST_LEAPS); leap++) {
        request = with_setting(request, governor_setting(g, job->width, job->height));
        demo_frame frame;
        gfx_finish(t->gfx);
        double start = platform_seconds();
        if (!demo_draw(t->demo, &request, &frame, job->err)) return false;
        gfx_finish(t->gfx);
        if (!governor_leap(g, platform_seconds() - start, job->width, job->height)) break;
    }
    return true;
}

// Each quality has targets of its own, which the driver compiles for afresh, so the row is prepared
// at the one that it will play at.
static bool prepare_and_calibrate(const row_job *job) {
    theatre *t = job->theatre;
    governor *g = &t->governors[job->row];
    if (job->row > 0) *g = g[-1];
    quality_level guess = governor_setting(g, job->width, job->height).quality;
    if (!demo_prepare_row(t->demo, job->row, guess, job->err) || !calibrate(job)) return false;
    quality_level found = governor_setting(g, job->width, job->height).quality;
    return found == guess || demo_prepare_row(t->demo, job->row, found, job->err);
}

static int prepare_row(void *user) {
    row_job *job = user;
    theatre *t = job->theatre;
    window_hold_context(t->window, true);
    job->ok = t->governors ? prepare_and_calibrate(job)
                           : demo_prepare_row(t->demo, job->row, t->quality, job->err);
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
        if (platform_seconds() - shown_at > 0.1) {
            if (!show_bar(t, (float)row / (float)count, err)) return false;
            shown_at = platform_seconds();
        }
        row_job job = {.theatre = t, .row = row, .err = err};
        window_pixels(t->window, &job.width, &job.height);
        window_hold_context(t->window, false);
        double started_at = platform_seconds();
        thread *worker = thread_start(prepare_row, &job);
        while (!job.done) {
            if (platform_seconds() > started_at + COLD_ROW_SECONDS) scout_send(t->scout);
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
    if (t->governors && show->rows.count > t->show->rows.count) {
        const governor *before = t->governors;
        t->governors = ARENA_NEW(&t->memory, governor, show->rows.count);
        for (int i = 0; i < show->rows.count; i++)
            t->governors[i] = before[min_int(i, t->show->rows.count - 1)];
    }
    t->show = show;
    return true;
}

typedef struct {
    gfx_context *gfx;
    double deadline;
    float progress;
} time_slice;

// A long catch-up is made in slices, between which the window shows it and hears the keys.
static bool within_slice(void *user, float progress) {
    time_slice *slice = user;
    gfx_finish(slice->gfx);
    slice->progress = progress;
    return platform_seconds() < slice->deadline;
}

static bool draw_within_slice(theatre *t, demo_request request, demo_frame *frame, error *err) {
    time_slice slice = {t->gfx, platform_seconds() + SLICE_SECONDS, 0};
    request.catch_up = (catch_up_listener){within_slice, &slice};
    window_pixels(t->window, &request.simulation_width, &request.simulation_height);
    if (!demo_draw(t->demo, &request, frame, err)) return false;
    t->caught_up = t->is_catching_up ? mix(t->caught_up, 1, slice.progress) : slice.progress;
    t->is_catching_up = frame->unfinished;
    if (frame->unfinished) t->started_at = 0;
    return true;
}

bool theatre_draw(theatre *t, demo_request request, bool still, demo_frame *frame, error *err) {
    int index = production_row_at(t->show, request.seconds);
    const production_row *row = &t->show->rows.items[index];
    bool arriving = !request.alone && request.seconds < row->start + row->transition_duration;
    // A transition draws two scenes, so it takes the lower of their rungs and teaches nothing.
    governor *g = t->governors ? &t->governors[index] : NULL;
    if (g && arriving && index > 0 && g[-1].rung < g->rung) g--;
    t->learner = arriving || production_has_hard_pixels(t->show, row) ? NULL : g;
    t->started_at = still ? 0 : platform_seconds();
    t->room_width = request.width;
    t->room_height = request.height;

    request.quality = t->quality;
    if (g && !production_has_hard_pixels(t->show, row)) {
        frame_setting moving = governor_setting(g, request.width, request.height);
        if (!still)
            request = with_setting(request, moving);
        else if (moving.quality > request.quality)
            request.quality = moving.quality;
    }
    return draw_within_slice(t, request, frame, err);
}

void theatre_present(theatre *t, gfx_texture screen) {
    int width = 0, height = 0;
    window_pixels(t->window, &width, &height);
    gfx_present(t->gfx, screen, width, height);
    gfx_finish(t->gfx);
    if (t->started_at > 0) {
        double seconds = platform_seconds() - t->started_at; // Less the wait for the display.
        if (t->learner) governor_learn(t->learner, seconds, t->room_width, t->room_height);
        t->frame_seconds += 0.1 * (fmin(seconds, LONGEST_FORESIGHT) - t->frame_seconds);
        t->started_at = 0;
    }
    window_show(t->window);
}
