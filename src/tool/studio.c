#include "tool/studio.h"

#include "tool/bake_cache.h"
#include "tool/progress.h"
#include <stdio.h>

bool studio_open(studio *s, const production *show, bake_policy policy, error *err) {
    *s = (studio){show, .context = headless_open(err)};
    if (s->context) s->gfx = gfx_create(headless_lookup, err);
    if (!s->gfx) return false;
    const bake_store *store =
        policy == BAKE_WITH_CACHE ? bake_cache_open(&s->memory, s->gfx, show->title) : NULL;
    s->demo = demo_create(show, s->gfx, store);
    demo_use_threads(s->demo, thread_parallel_for);
    return true;
}

void studio_close(studio *s) {
    demo_destroy(s->demo);
    gfx_destroy(s->gfx);
    headless_close(s->context);
    arena_free(&s->memory);
    *s = (studio){0};
}

static bool tell_progress(void *meter, float progress) {
    progress_tell(meter, progress);
    return true;
}

bool studio_draw(studio *s, const demo_request *request, demo_frame *frame, error *err) {
    char doing[64];
    snprintf(doing, sizeof doing, "Simulating up to %.2f s", request->seconds);
    progress_meter meter = progress_begin(doing, NULL, 1);
    demo_request telling = *request;
    if (!telling.catch_up.hear) telling.catch_up = (catch_up_listener){tell_progress, &meter};
    bool ok = demo_draw(s->demo, &telling, frame, err);
    progress_end(&meter);
    return ok;
}

bool studio_capture(studio *s, const demo_request *request, arena *memory, picture *shot,
                    error *err) {
    demo_frame frame;
    if (!studio_draw(s, request, &frame, err)) return false;
    arena scratch = {0};
    uint8_t *rgba = arena_alloc(&scratch, 4 * (size_t)request->width * (size_t)request->height);
    gfx_read(s->gfx, frame.screen, rgba);
    *shot = picture_from_gl(memory, rgba, request->width, request->height);
    arena_free(&scratch);
    return gfx_check(s->gfx, err);
}
