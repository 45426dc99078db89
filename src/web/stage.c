// Drawing, in a worker. Its canvas is as large as each frame, and the browser stretches that.
#include "web/web.h"

#include <time.h>

#define SLICE_SECONDS 0.1
#define WIDEST_ASPECT 4
// A still may take ten times as long as a moving frame, as if its rung had drawn this fast.
#define RESTING_SECONDS (1.0 / 30 / 10)

typedef struct web_stage {
    pacer pace;
    arena pixels;

    // Of the frame that is drawn and not yet shown.
    gfx_texture screen;
    int width, height;
    double began;
    bool teaches;
    float caught_up; // One, unless a simulation is still on its way.
} web_stage;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

// Takes over the current WebGL2 context.
WEB_EXPORT bool web_stage_open(web_show *w) {
    const production *show = &w->packed.show;
    arena *memory = &w->packed.data.memory;
    w->gfx = gfx_create(NULL, &w->err);
    if (!w->gfx) return false;
    w->demo = demo_create(show, w->gfx, NULL);
    w->stage = ARENA_NEW(memory, web_stage, 1);
    w->stage->pace = (pacer){show, w->demo, w->gfx, now,
                             .governors = ARENA_NEW(memory, governor, show->rows.count)};
    return true;
}

WEB_EXPORT void web_compile_ahead(web_show *w, int row) { demo_compile_ahead(w->demo, row); }

WEB_EXPORT bool web_prepare(web_show *w, int row, int width, int height) {
    return pace_prepare_row(&w->stage->pace, row, width, height, &w->err);
}

// ---- Drawing ----

static bool draw(web_show *w, demo_request request) {
    web_stage *stage = w->stage;
    if (w->hooks.before) w->hooks.before(w->hooks.user, &request);
    demo_frame frame = {0};
    bool ok = demo_draw(w->demo, &request, &frame, &w->err);
    stage->screen = w->hooks.after ? w->hooks.after(w->hooks.user, frame.screen) : frame.screen;
    stage->width = request.width;
    stage->height = request.height;
    stage->teaches &= !frame.unfinished;
    if (!frame.unfinished) stage->caught_up = 1;
    return ok;
}

// A long catch-up is made in slices, between which the page may ask for another instant.
static bool within_slice(void *user, float progress) {
    const web_show *w = user;
    gfx_finish(w->gfx);
    w->stage->caught_up = progress;
    return now() < w->stage->began + SLICE_SECONDS;
}

static void sharpen(const pacer *pace, demo_request *request) {
    governor patient = pace->governors[production_row_at(pace->show, request->seconds)];
    governor_leap(&patient, RESTING_SECONDS, pace->room_width, pace->room_height);
    frame_setting sharp = governor_setting(&patient, pace->room_width, pace->room_height);
    request->width = max_int(request->width, sharp.width);
    request->height = max_int(request->height, sharp.height);
    if (request->quality < QUALITY_HIGH && sharp.quality >= QUALITY_HIGH)
        request->quality = QUALITY_HIGH;
}

// A canvas is magnified a whole number of times, which in a small window would leave a wide border.
// So it is drawn at the next height that the usual ones fill, and the browser shrinks that.
static void round_up(demo_request *request) {
    enum { STEP = 360, LEAST = 720, WIDTH_STEP = 32 }; // The last absorbs the room's rounding.
    int height = max_int((request->height + STEP - 1) / STEP * STEP, LEAST);
    double width = fmin((double)request->width / request->height, WIDEST_ASPECT) * height;
    request->width = max_int((int)lround(width / WIDTH_STEP), 1) * WIDTH_STEP;
    request->height = height;
}

typedef enum { FRAME_PLAYING, FRAME_SOUGHT, FRAME_RESTING } frame_kind; // As in screen.js.

// At a size and quality that suit the machine, given the room that there is.
WEB_EXPORT bool web_draw(web_show *w, double seconds, int width, int height, frame_kind kind) {
    web_stage *stage = w->stage;
    demo_request request = {seconds,
                            width,
                            height,
                            QUALITY_HIGH,
                            .simulation_width = width,
                            .simulation_height = height,
                            .catch_up = {within_slice, w}};
    const production *show = stage->pace.show;
    pace_choose(&stage->pace, &request);
    if (production_has_hard_pixels(show, &show->rows.items[production_row_at(show, seconds)]))
        round_up(&request);
    else if (kind == FRAME_RESTING)
        sharpen(&stage->pace, &request);
    stage->began = now();
    stage->teaches = kind == FRAME_PLAYING;
    return draw(w, request);
}

// Exactly as asked, however long it takes. RGBA, bottom row first, until the next. NULL on failure.
WEB_EXPORT const uint8_t *web_capture(web_show *w, double seconds, int width, int height,
                                      quality_level quality) {
    web_stage *stage = w->stage;
    stage->teaches = false;
    if (!draw(w, (demo_request){seconds, width, height, .quality = quality})) return NULL;
    arena_free(&stage->pixels);
    uint8_t *rgba = ARENA_NEW(&stage->pixels, uint8_t, 4 * width * height);
    gfx_read(w->gfx, stage->screen, rgba);
    return gfx_check(w->gfx, &w->err) ? rgba : NULL;
}

// ---- Showing what was drawn ----

WEB_EXPORT int web_frame_width(const web_show *w) { return w->stage->width; }
WEB_EXPORT int web_frame_height(const web_show *w) { return w->stage->height; }
WEB_EXPORT float web_frame_caught_up(const web_show *w) { return w->stage->caught_up; }

// Returns what a frame takes lately, and so how soon the next will be seen.
WEB_EXPORT double web_present(web_show *w) {
    web_stage *stage = w->stage;
    gfx_present(w->gfx, stage->screen, stage->width, stage->height);
    gfx_finish(w->gfx);
    if (stage->teaches) pace_learn(&stage->pace, now() - stage->began);
    return stage->pace.frame_seconds;
}
