// Every picture in the book, drawn by the engine itself.
#include "tool/explain/book.h"

#include <orrery/simulation.h>
#include <stdlib.h>
#include <string.h>

enum { JPEG_QUALITY = 91 }; // Below this, stb halves the colour's resolution.

// The width of each kind of still, as a share of the cover's.
static const double figure_scale = 2.0 / 3, small_scale = 1.0 / 3;

static bool bake_begins(void *user, const module *baked, const param_value *values, int ordinal) {
    (void)baked, (void)values, (void)ordinal;
    ((peek *)user)->baking = true;
    return false;
}

static void bake_ends(void *user, const void *bake) {
    (void)bake;
    ((peek *)user)->baking = false;
}

bool plates_open(book *b, error *err) {
    b->bakes = (bake_store){&b->peek, bake_begins, bake_ends};
    return studio_open(&b->studio, &b->opened->show, BAKE_AFRESH, err);
}

void plates_close(book *b) {
    if (b->peek.library.gfx) peek_close(&b->peek);
    studio_close(&b->studio);
}

// With nothing baked, so that a part which scenes share is seen being made in each.
static bool start_afresh(book *b, error *err) {
    studio *s = &b->studio;
    const production *show = &b->opened->show;
    demo_destroy(s->demo);
    s->demo = demo_create(show, s->gfx, &b->bakes);
    demo_use_threads(s->demo, thread_parallel_for);
    if (b->peek.library.gfx) peek_close(&b->peek);
    b->peek = (peek){.library = {.memory = b->memory, .gfx = s->gfx, .assets = &show->assets}};
    return peek_open(&b->peek, err);
}

// ---- Drawing ----

static demo_request request_at(const book *b, const chapter *c, double seconds, double scale) {
    demo_request request = b->request;
    // Hard pixels are enlarged only by whole numbers, which could leave a figure mostly border.
    if (scale > small_scale && production_has_hard_pixels(&b->opened->show, c->host)) scale = 1;
    request.seconds = c->row->start + fmin(seconds, c->row->duration - 2 * SYNC_TOLERANCE);
    request.width = max_int((int)lround(request.width * scale), 1);
    request.height = max_int((int)lround(request.height * scale), 1);
    request.alone = request.wipe = true;
    return request;
}

static bool draw_watched(book *b, const demo_request *request, arena *memory, picture *shot,
                         error *err) {
    peek_begin(&b->peek, request->width, request->height);
    bool ok = studio_capture(&b->studio, request, memory, shot, err);
    peek_end(&b->peek);
    return ok;
}

// A simulation's passes are drawn only when it steps, so it is first brought to the step before.
static bool draw_step_before(book *b, const chapter *c, demo_request request, error *err) {
    demo_frame frame;
    request.seconds = fmax(request.seconds - 1.0 / STEPS_PER_SECOND, c->row->start);
    return studio_draw(&b->studio, &request, &frame, err);
}

// Returns the file's name.
static const char *add_still(book *b, const chapter *c, const char *what, const picture *shot) {
    arena scratch = {0};
    bool is_hard = production_has_hard_pixels(&b->opened->show, c->host);
    picture_file file = picture_encode(&scratch, shot, is_hard ? PICTURE_AS_PNG : JPEG_QUALITY);
    const char *name =
        arena_format(b->memory, SITE_STILLS "%s.%s.%s", c->slug, what, is_hard ? "png" : "jpg");
    size_t size = (size_t)file.bytes.count;
    site_add(&b->files, name, arena_copy(b->memory, file.bytes.items, size), size);
    arena_free(&scratch);
    return name;
}

static const char *add_pass_still(book *b, const chapter *c, const char *what, const char *label,
                                  bool is_figure) {
    arena scratch = {0};
    demo_request size = request_at(b, c, 0, is_figure ? figure_scale : small_scale);
    uint8_t *rgba = arena_alloc(&scratch, 4 * (size_t)size.width * (size_t)size.height);
    gfx_read(
        b->studio.gfx,
        peek_picture(&b->peek, peek_pass(&b->peek, label), !is_figure, size.width, size.height),
        rgba);
    picture shot = picture_from_gl(&scratch, rgba, size.width, size.height);
    const char *name = add_still(b, c, what, &shot);
    arena_free(&scratch);
    return name;
}

// ---- Judging a picture ----

// How much there is to look at: edges, where they are neither black nor burnt out.
static double detail_of(const picture *shot) {
    double sum = 0;
    for (int i = 3; i < 3 * shot->width * shot->height; i++)
        sum += sqrt(abs(shot->rgb[i] - shot->rgb[i - 3]) / 4.0 + 1) - 1;
    return sum;
}

// Pixels vote, by how colourful they are, for one of the six sectors of the colour wheel.
static const char *tint_of(arena *memory, const picture *shot) {
    double sums[8][4] = {{0}};
    int best = 0;
    for (int i = 0; i < shot->width * shot->height; i++) {
        const uint8_t *rgb = shot->rgb + 3 * i;
        int chroma =
            max_int(rgb[0], max_int(rgb[1], rgb[2])) - min_int(rgb[0], min_int(rgb[1], rgb[2]));
        int sector = (rgb[0] > rgb[1]) | (rgb[1] > rgb[2]) << 1 | (rgb[2] > rgb[0]) << 2;
        for (int k = 0; k < 4; k++) sums[sector][k] += chroma * chroma * (k < 3 ? rgb[k] : 1);
        if (sums[sector][3] > sums[best][3]) best = sector;
    }
    const double *sum = sums[best];
    if (sum[3] == 0) return "#b4642d";
    return arena_format(memory, "#%02x%02x%02x", (int)(sum[0] / sum[3]), (int)(sum[1] / sum[3]),
                        (int)(sum[2] / sum[3]));
}

// ---- The passes ----

double moment_seconds(const chapter *c, int moment) {
    return c->row->duration * (moment + 0.5) / MOMENTS;
}

static int by_order(const void *a, const void *b) {
    const peeked_pass *one = a, *other = b;
    if (one->baked != other->baked) return other->baked - one->baked;
    return (one->order > other->order) - (one->order < other->order);
}

// A pass that is new goes in after the one that was drawn before it.
static void list_passes(book *b, chapter *c, int moment) {
    if (!b->peek.passes.count) return;
    qsort(b->peek.passes.items, (size_t)b->peek.passes.count, sizeof(peeked_pass), by_order);
    int next = 0;
    for (int i = 0; i < b->peek.passes.count; i++) {
        const peeked_pass *seen = &b->peek.passes.items[i];
        if (!seen->draws) continue;
        int at = 0;
        while (at < c->passes.count && strcmp(c->passes.items[at].label, seen->label) != 0) at++;
        if (at == c->passes.count) {
            while (!seen->baked && next < at && c->passes.items[next].baked) next++;
            (void)LIST_PUSH(b->memory, c->passes);
            book_pass *slot = &c->passes.items[next];
            memmove(slot + 1, slot, (size_t)(at - next) * sizeof *slot);
            *slot = (book_pass){seen->label, seen->shape, seen->baked, seen->fills_frame,
                                .draws = seen->draws};
            at = next;
        }
        c->passes.items[at].moments |= 1U << moment;
        next = at + 1;
    }
}

bool plates_survey(book *b, chapter *c, error *err) {
    bool ok = start_afresh(b, err);
    double most = 0;
    for (int i = 0; i < MOMENTS && ok; i++) {
        arena scratch = {0};
        picture shot;
        demo_request request = request_at(b, c, moment_seconds(c, i), small_scale);
        ok = draw_watched(b, &request, &scratch, &shot, err);
        if (ok) {
            list_passes(b, c, i);
            c->moments[i] = add_still(b, c, arena_format(&scratch, "moment-%d", i + 1), &shot);
            double detail = detail_of(&shot) * (i == 0 || i == MOMENTS - 1 ? 0.7 : 1);
            if (detail >= most) most = detail, c->cover_seconds = moment_seconds(c, i);
        }
        arena_free(&scratch);
    }
    for (int i = 0; i < c->passes.count && ok; i++) {
        book_pass *pass = &c->passes.items[i];
        const char *what = arena_format(b->memory, "pass-%d", i + 1);
        if (pass->baked) pass->still = add_pass_still(b, c, what, pass->label, false);
    }
    return ok;
}

// Takes the still of every pass that lacks one and is drawn at this instant.
static bool draw_passes(book *b, chapter *c, double seconds, error *err) {
    arena scratch = {0};
    picture shot;
    demo_request request = request_at(b, c, seconds, figure_scale);
    for (int i = 0; i < c->passes.count; i++)
        peek_pass(&b->peek, c->passes.items[i].label)->wanted = true;
    bool ok =
        draw_step_before(b, c, request, err) && draw_watched(b, &request, &scratch, &shot, err);
    for (int i = 0; i < c->passes.count && ok; i++) {
        book_pass *pass = &c->passes.items[i];
        const peeked_pass *seen = peek_pass(&b->peek, pass->label);
        if (pass->still || !seen->draws) continue;
        const char *what = arena_format(&scratch, "pass-%d", i + 1);
        pass->still = add_pass_still(b, c, what, pass->label, false);
        pass->seconds = seconds;
        pass->shape = seen->shape;
        pass->fills_frame = seen->fills_frame;
        pass->scale = (double)seen->shape.width / request.width;
        pass->draws = seen->draws;
        pass->is_spotlit = seen->under && seen->fills_frame;
    }
    arena_free(&scratch);
    return ok;
}

// The cover's instant serves for most passes. Any other is drawn at a moment when it was seen, and
// what is not drawn even then, such as the start of a simulation, is left out.
static bool draw_filmstrip(book *b, chapter *c, error *err) {
    bool ok = draw_passes(b, c, c->cover_seconds, err);
    for (int moment = MOMENTS - 1; moment >= 0 && ok; moment--) {
        bool is_needed = false;
        for (int i = 0; i < c->passes.count; i++)
            is_needed |= !c->passes.items[i].still && c->passes.items[i].moments >> moment & 1;
        if (is_needed) ok = draw_passes(b, c, moment_seconds(c, moment), err);
    }
    int kept = 0;
    for (int i = 0; i < c->passes.count; i++)
        if (c->passes.items[i].still) c->passes.items[kept++] = c->passes.items[i];
    c->passes.count = kept;
    return ok;
}

bool plates_finish(book *b, chapter *c, error *err) {
    arena scratch = {0};
    picture cover, small;
    demo_request large = request_at(b, c, c->cover_seconds, 1);
    demo_request thumbnail = request_at(b, c, c->cover_seconds, small_scale);
    bool ok = studio_capture(&b->studio, &large, &scratch, &cover, err) &&
              studio_capture(&b->studio, &thumbnail, &scratch, &small, err);
    if (ok) {
        c->cover = add_still(b, c, "cover", &cover);
        c->thumbnail = add_still(b, c, "small", &small);
        c->tint = tint_of(b->memory, &small);
    }
    arena_free(&scratch);
    return ok && draw_filmstrip(b, c, err);
}

// ---- Figures ----

static bool needs_new_bake(const cue *wanted) {
    return wanted->pass && wanted->pass->baked && wanted->settings.count;
}

static const char *draw_figure(book *b, const chapter *c, const cue *wanted, error *err) {
    const char *what = arena_format(b->memory, "figure-%d", ++b->figures), *name = NULL;
    double seconds = wanted->seconds;
    demo_request request = request_at(b, c, seconds, wanted->is_cover ? 1 : figure_scale);
    const book_pass *pass = wanted->pass;
    if (needs_new_bake(wanted) && !start_afresh(b, err)) return NULL;
    if (pass && !pass->baked && !draw_step_before(b, c, request, err)) return NULL;
    for (int i = 0; i < b->peek.passes.count; i++) b->peek.passes.items[i].wanted = false;
    if (pass) peek_pass(&b->peek, pass->label)->wanted = true;

    arena scratch = {0};
    picture shot;
    if (draw_watched(b, &request, &scratch, &shot, err)) {
        const peeked_pass *seen = pass ? peek_pass(&b->peek, pass->label) : NULL;
        if (!seen)
            name = add_still(b, c, what, &shot);
        else if (seen->sheet.id && (seen->draws || pass->baked))
            name = add_pass_still(b, c, what, pass->label, true);
        else
            error_write(err, wanted->at,
                        "the pass %s is not drawn at %g s; give another at:", pass->label, seconds);
    }
    arena_free(&scratch);
    return name;
}

const char *plates_draw_figure(book *b, chapter *c, const cue *wanted, error *err) {
    production_row row = *c->row, host = *c->host;
    const module *post = b->opened->show.post;
    c->row->values =
        arena_copy(b->memory, row.values, sizeof *row.values * (size_t)c->scene->params.count);
    c->host->post = arena_copy(b->memory, host.post, sizeof *row.post * (size_t)post->params.count);
    bool ok = true;
    for (int i = 0; i < wanted->settings.count && ok; i++) {
        const cue_setting *setting = &wanted->settings.items[i];
        bool is_post = strncmp(setting->key, POST_PREFIX, strlen(POST_PREFIX)) == 0;
        ok = project_set(b->opened, is_post ? c->host : c->row, setting->key, setting->text, err);
    }
    const char *name = ok ? draw_figure(b, c, wanted, err) : NULL;
    c->row->values = row.values;
    c->host->post = host.post;
    // What is kept of the bakes must be as the timeline has them.
    return name && (!needs_new_bake(wanted) || start_afresh(b, err)) ? name : NULL;
}
