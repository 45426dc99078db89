#include "tool/studio.h"

#include "tool/bake_cache.h"
#include <stdio.h>
#include <unistd.h>

bool studio_open(studio *s, const production *show, bake_policy policy, error *err) {
    *s = (studio){.context = headless_open(err)};
    if (s->context) s->gfx = gfx_create(headless_lookup, err);
    if (!s->gfx) return false;
    const bake_store *store =
        policy == BAKE_WITH_CACHE ? bake_cache_open(&s->memory, s->gfx, show->title) : NULL;
    s->demo = demo_create(show, s->gfx, store);
    return true;
}

void studio_close(studio *s) {
    demo_destroy(s->demo);
    gfx_destroy(s->gfx);
    headless_close(s->context);
    arena_free(&s->memory);
    *s = (studio){0};
}

typedef struct {
    double seconds, told_at;
    bool told;
} progress_report;

// A terminal has one line rewritten, and a log gets a line now and then.
static bool tell_progress(void *user, float progress) {
    progress_report *report = user;
    bool terminal = isatty(STDERR_FILENO);
    double now = platform_seconds();
    if (now - report->told_at < (!report->told ? 1 : terminal ? 0.2 : 5)) return true;
    fprintf(stderr, "Simulating up to %.2f s: %d%%%c", report->seconds, (int)(100 * progress),
            terminal ? '\r' : '\n');
    report->told_at = now;
    report->told = true;
    return true;
}

bool studio_draw(studio *s, const demo_request *request, demo_frame *frame, error *err) {
    progress_report report = {.seconds = request->seconds, .told_at = platform_seconds()};
    demo_request telling = *request;
    if (!telling.catch_up.hear) telling.catch_up = (catch_up_listener){tell_progress, &report};
    bool ok = demo_draw(s->demo, &telling, frame, err);
    if (report.told && isatty(STDERR_FILENO)) fputs("\033[K", stderr);
    return ok;
}

bool studio_capture(studio *s, const demo_request *request, arena *memory, picture *shot,
                    error *err) {
    demo_frame frame;
    if (!studio_draw(s, request, &frame, err)) return false;
    arena scratch = {0};
    uint8_t *rgba = ARENA_NEW(&scratch, uint8_t, 4 * request->width * request->height);
    gfx_read(s->gfx, frame.screen, rgba);
    *shot = picture_from_gl(memory, rgba, request->width, request->height);
    arena_free(&scratch);
    return gfx_check(s->gfx, err);
}
