#include "tool/studio.h"

#include "tool/bake_cache.h"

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

bool studio_capture(studio *s, const demo_request *request, arena *memory, picture *shot,
                    error *err) {
    demo_frame frame;
    if (!demo_draw(s->demo, request, &frame, err)) return false;
    arena scratch = {0};
    uint8_t *rgba = ARENA_NEW(&scratch, uint8_t, 4 * request->width * request->height);
    gfx_read(s->gfx, frame.screen, rgba);
    *shot = picture_from_gl(memory, rgba, request->width, request->height);
    arena_free(&scratch);
    return gfx_check(s->gfx, err);
}
