#include "tool/check/sighting.h"

#include <xxhash.h>

spoilt_pixel spoilt_pixel_of(gfx_context *gfx, gfx_texture texture) {
    gfx_texture_desc shape = gfx_texture_info(gfx, texture);
    spoilt_pixel first = {0};
    if (shape.format != GFX_RGBA16F && shape.format != GFX_RGBA32F) return first;
    arena scratch = {0};
    vec4s *pixels = ARENA_NEW(&scratch, vec4s, shape.width * shape.height);
    gfx_read(gfx, texture, pixels);
    for (int i = 0; i < shape.width * shape.height && !first.found; i++) {
        vec4s light = pixels[i];
        if (isfinite(light.r) && isfinite(light.g) && isfinite(light.b)) continue;
        bool is_nan = isnan(light.r) || isnan(light.g) || isnan(light.b);
        first = (spoilt_pixel){true, is_nan, i % shape.width, i / shape.width};
    }
    arena_free(&scratch);
    return first;
}

typedef struct {
    sighting *seen;
    gfx_context *gfx;
    const production *show;
} finite_watch;

static void watch_layer(void *user, const production_row *row, const module *drawn,
                        gfx_texture output) {
    const finite_watch *watch = user;
    sighting *seen = watch->seen;
    // What is spoilt already spoils the transition that mixes it.
    bool is_scene = drawn == watch->show->scenes.items[row->scene];
    if ((seen->spoilt_count && !is_scene) || seen->spoilt_count == MOST_SPOILT_LAYERS) return;
    spoilt_pixel pixel = spoilt_pixel_of(watch->gfx, output);
    if (pixel.found) seen->spoilt[seen->spoilt_count++] = (spoilt_layer){drawn, pixel};
}

bool sighting_take(sighting *seen, studio *s, demo_request request, error *err) {
    seen->request = request;
    seen->spoilt_count = 0;
    finite_watch watch = {seen, s->gfx, s->show};
    request.watcher = (output_watcher){watch_layer, &watch};
    double start = platform_seconds();
    demo_frame frame;
    if (!studio_draw(s, &request, &frame, err)) return false;

    arena scratch = {0};
    size_t size = 4 * (size_t)request.width * (size_t)request.height;
    uint8_t *rgba = arena_alloc(&scratch, size);
    gfx_read(s->gfx, frame.screen, rgba);
    seen->cost = platform_seconds() - start;
    seen->hash = XXH3_64bits(rgba, size);
    cells_from_pixels(&seen->cells, rgba, request.width, request.height);
    arena_free(&scratch);
    return gfx_check(s->gfx, err);
}
