// Draws a film's frames. While one is drawn the last is read back, and those before it are encoded.
#include "tool/film/film.h"

#include "tool/progress.h"
#include <pthread.h>

typedef struct {
    uint8_t *rgba;
    int frame;
    bool full;
} tray;

// Trays are filled in turn, and taken in the same turn.
typedef struct {
    frame_taker take;
    void *user;
    tray *trays;
    int count, filled, taken;
    bool closed, failed;
    error fault;
    pthread_mutex_t lock;
    pthread_cond_t changed;
} conveyor;

static int unload(void *user) {
    conveyor *c = user;
    pthread_mutex_lock(&c->lock);
    for (;;) {
        while (c->taken == c->filled && !c->closed) pthread_cond_wait(&c->changed, &c->lock);
        if (c->taken == c->filled || c->failed) break;
        tray *next = &c->trays[c->taken++ % c->count];
        pthread_mutex_unlock(&c->lock);
        error fault;
        bool ok = c->take(c->user, next->frame, next->rgba, &fault);
        pthread_mutex_lock(&c->lock);
        if (!ok && !c->failed) c->failed = true, c->fault = fault;
        next->full = false;
        pthread_cond_broadcast(&c->changed);
    }
    pthread_mutex_unlock(&c->lock);
    return 0;
}

// Finishes the reading of a frame, into the next tray. False if the takers have failed.
static bool load(conveyor *c, gfx_context *gfx, int frame) {
    tray *next = &c->trays[c->filled % c->count];
    pthread_mutex_lock(&c->lock);
    while (next->full && !c->failed) pthread_cond_wait(&c->changed, &c->lock);
    bool ok = !c->failed;
    pthread_mutex_unlock(&c->lock);
    if (!ok) return false;

    gfx_read_end(gfx, c->filled % GFX_READS, next->rgba);
    pthread_mutex_lock(&c->lock);
    next->frame = frame;
    next->full = true;
    c->filled++;
    pthread_cond_broadcast(&c->changed);
    pthread_mutex_unlock(&c->lock);
    return true;
}

static bool draw_all(const film *f, piece_list pieces, studio *s, conveyor *c, error *err) {
    int total = 0, drawn = 0, reading = -1;
    for (int i = 0; i < pieces.count; i++) total += film_piece_length(f, pieces.items[i]);
    progress_meter meter = progress_begin("Rendering", "frames", total);
    bool ok = true;
    for (int i = 0; i < pieces.count && ok; i++)
        for (int k = 0; k < film_piece_length(f, pieces.items[i]) && ok; k++) {
            int frame = pieces.items[i] * f->piece_frames + k;
            demo_request request = film_frame(f, frame);
            demo_frame made;
            ok = studio_draw(s, &request, &made, err);
            if (ok) gfx_read_begin(s->gfx, drawn++ % GFX_READS, made.screen);
            ok = ok && (reading < 0 || load(c, s->gfx, reading));
            reading = frame;
            progress_tell(&meter, drawn);
        }
    progress_end(&meter);
    return ok && gfx_check(s->gfx, err) && load(c, s->gfx, reading);
}

bool film_shoot(const film *f, piece_list pieces, frame_taker take, void *user, int threads,
                error *err) {
    arena memory = {0};
    conveyor c = {take, user, .count = threads + 2, .lock = PTHREAD_MUTEX_INITIALIZER,
                  .changed = PTHREAD_COND_INITIALIZER};
    c.trays = ARENA_NEW(&memory, tray, c.count);
    for (int i = 0; i < c.count; i++)
        c.trays[i].rgba =
            arena_alloc(&memory, 4 * (size_t)f->first.width * (size_t)f->first.height);
    thread **takers = ARENA_NEW(&memory, thread *, threads);
    for (int i = 0; i < threads; i++) takers[i] = thread_start(unload, &c);

    studio s;
    bool ok = studio_open(&s, &f->project->show, BAKE_WITH_CACHE, err) &&
              draw_all(f, pieces, &s, &c, err);
    studio_close(&s);

    pthread_mutex_lock(&c.lock);
    c.closed = true;
    pthread_cond_broadcast(&c.changed);
    pthread_mutex_unlock(&c.lock);
    for (int i = 0; i < threads; i++) thread_join(takers[i]);
    if (c.failed) *err = c.fault;
    arena_free(&memory);
    return ok && !c.failed;
}
