// orrery sheet: labelled frames in a grid. One from each row by default, or several from a stretch.
#include "tool/verbs.h"

#include "tool/output.h"
#include "tool/studio.h"
#include <string.h>

enum { TILE_WIDTH = 640, TILE_HEIGHT = 360, STRETCH_FRAMES = 12, GAP = 6, BACKGROUND = 16 };
#define MOST_PIXELS 2e8

typedef LIST(double) instant_list;

static bool choose_stretch(project *p, const options *o, instant_list *instants, error *err) {
    const production *show = &p->show;
    double from = 0, to = 0;
    if (!options_stretch(o, show, &from, &to, err)) return false;

    int count = o->frames ? o->frames : STRETCH_FRAMES;
    if (from + o->step * (count - 1) > show->duration)
        return FAIL(err,
                    "--step: the last frame would be past the end; ask for fewer or closer ones");
    for (int i = 0; i < count; i++)
        *LIST_PUSH(&p->memory, *instants) =
            o->step > 0 ? from + o->step * i : from + (to - from) * (i + 0.5) / count;
    return true;
}

static bool choose_instants(project *p, const options *o, instant_list *instants, error *err) {
    if (o->scene || o->from || o->to || o->step > 0) return choose_stretch(p, o, instants, err);
    int count = o->frames ? o->frames : 1;
    for (int k = 0; k < p->show.rows.count; k++) {
        const production_row *row = &p->show.rows.items[k];
        for (int i = 0; i < count; i++)
            *LIST_PUSH(&p->memory, *instants) = row->start + row->duration * (i + 0.5) / count;
    }
    return true;
}

// The width that leaves the fewest gaps, among those that make a roughly square grid.
static int choose_columns(int count) {
    int best = (int)ceil(sqrt(count));
    for (int columns = best - 1, least = (int)ceil(0.7 * sqrt(count)); columns >= least; columns--)
        if ((columns - count % columns) % columns <= (best - count % best) % best) best = columns;
    return best;
}

static void label_tile(picture *sheet, const production *show, double seconds, gfx_rect place_at,
                       int scale) {
    char time[32];
    int right = place_at.x + place_at.width - 8 * scale; // Clear of the next tile's label.
    int time_width = 8 * scale * snprintf(time, sizeof time, "%.2f", seconds);
    int time_left = max_int(right - time_width, place_at.x);
    picture_label(sheet, show->rows.items[production_row_at(show, seconds)].label, place_at.x,
                  place_at.y, time_left - 8 * scale, scale, 225);
    picture_label(sheet, time, time_left, place_at.y, right, scale, 130);
}

static bool draw_sheet(project *p, const options *o, instant_list instants, picture *sheet,
                       error *err) {
    demo_request request = {.width = o->width ? o->width : TILE_WIDTH,
                            .height = o->height ? o->height : TILE_HEIGHT,
                            .quality = o->quality};
    int scale = 1 + request.width / 480, columns = choose_columns(instants.count);
    int rows = (instants.count + columns - 1) / columns;
    int across = request.width + GAP, down = request.height + 14 * scale + GAP;
    if ((double)columns * across * rows * down > MOST_PIXELS)
        return FAIL(err,
                    "the sheet would be over the limit of %g million pixels; ask for fewer "
                    "--frames or a smaller --size",
                    MOST_PIXELS / 1e6);
    *sheet = picture_filled(&p->memory, columns * across + GAP, rows * down + GAP, BACKGROUND);

    studio s;
    bool ok = studio_open(&s, &p->show, BAKE_WITH_CACHE, err);
    for (int i = 0; i < instants.count && ok; i++) {
        arena scratch = {0};
        picture tile;
        int left = GAP + i % columns * across, top = GAP + i / columns * down;
        request.seconds = instants.items[i];
        ok = studio_capture(&s, &request, &scratch, &tile, err);
        if (ok) picture_paste(sheet, &tile, left, top);
        label_tile(sheet, &p->show, request.seconds,
                   (gfx_rect){left, top + request.height + 4 * scale, request.width, 0}, scale);
        arena_free(&scratch);
    }
    studio_close(&s);
    return ok;
}

bool verb_sheet(project *p, const options *o, error *err) {
    instant_list instants = {0};
    picture sheet;
    return choose_instants(p, o, &instants, err) && output_check(o->output, err) &&
           draw_sheet(p, o, instants, &sheet, err) && picture_write_png(&sheet, o->output, err);
}
