// Flashes: how near each second comes to the limit that `orrery check` holds it to, and where.
#include "judge.h"

#include "tool/check/flash_meter.h"
#include "tool/check/sighting.h"
#include <stdio.h>

enum { TILES_ACROSS = 3, TILES = 9, TILE_WIDTH = 5 * CELL_COLUMNS, TILE_HEIGHT = 5 * CELL_ROWS };

// The worst frame of one second.
typedef struct {
    double seconds;
    float share;
    uint8_t flashing[CELLS];
} moment;

// The meter's verdict on a frame is final only a second later, so it draws a second more.
static bool measure(studio *s, demo_request request, int seconds, moment *worst, error *err) {
    const production *show = s->show;
    arena scratch = {0};
    flash_meter *meter = flash_meter_create(&scratch);
    sighting *seen = ARENA_NEW(&scratch, sighting, 1);
    moment *settled = ARENA_NEW(&scratch, moment, 1);
    double from = request.seconds;
    bool ok = true;
    for (int frame = 0; frame < (seconds + 1) * FLASH_RATE - 1 && ok; frame++) {
        double clock = from + (double)frame / FLASH_RATE;
        request.seconds = fmod(clock, show->duration);
        request.looped = clock >= show->duration;
        ok = sighting_take(seen, s, request, err);
        flash_meter_add(meter, &seen->cells);
        int past = frame + 1 - FLASH_RATE;
        for (flash_kind kind = 0; kind < FLASH_KINDS && past >= 0; kind++) {
            settled->seconds = fmod(from + (double)past / FLASH_RATE, show->duration);
            settled->share = flash_meter_settled(meter, kind, settled->flashing);
            if (settled->share > worst[past / FLASH_RATE].share)
                worst[past / FLASH_RATE] = *settled;
        }
    }
    arena_free(&scratch);
    return ok;
}

// With a green dot on each cell that is flashing.
static bool draw_moment(studio *s, demo_request request, const moment *m, arena *memory,
                        picture *tile, error *err) {
    request.seconds = m->seconds;
    request.width = TILE_WIDTH;
    request.height = TILE_HEIGHT;
    if (!studio_capture(s, &request, memory, tile, err)) return false;
    picture dot = {2, 2, (uint8_t[]){0, 255, 0, 0, 255, 0, 0, 255, 0, 0, 255, 0}};
    for (int i = 0; i < CELLS; i++)
        if (m->flashing[i])
            picture_paste(tile, &dot, i % CELL_COLUMNS * TILE_WIDTH / CELL_COLUMNS + 1,
                          (CELL_ROWS - 1 - i / CELL_COLUMNS) * TILE_HEIGHT / CELL_ROWS + 1);
    picture_label(tile, arena_format(memory, "%.2f s  %.0f%%", m->seconds, 100.0 * m->share), 4, 4,
                  TILE_WIDTH, 2, 255);
    return true;
}

bool judge_flashes(studio *s, const production_row *row, const options *o, arena *memory,
                   picture *worst, error *err) {
    double from = row->start, to = row->start + row->duration;
    if (o->from && !options_stretch(o, s->show, &from, &to, err)) return false;
    int seconds = (int)ceil(to - from);
    moment *moments = ARENA_NEW(memory, moment, seconds);
    demo_request request = {
        .seconds = from, .width = o->width, .height = o->height, .quality = o->quality};
    if (!measure(s, request, seconds, moments, err)) return false;

    printf("%-12s percent of a field, each second from %.2f s:", row->label, from);
    for (int i = 0; i < seconds; i++) printf(" %.0f", 100.0 * moments[i].share);
    puts("");

    *worst =
        picture_filled(memory, TILES_ACROSS * TILE_WIDTH, TILES / TILES_ACROSS * TILE_HEIGHT, 0);
    for (int slot = 0; slot < TILES; slot++) {
        moment *most = moments;
        for (int i = 1; i < seconds; i++)
            if (moments[i].share > most->share) most = &moments[i];
        if (most->share == 0) break;
        picture tile;
        if (!draw_moment(s, request, most, memory, &tile, err)) return false;
        picture_paste(worst, &tile, slot % TILES_ACROSS * TILE_WIDTH,
                      slot / TILES_ACROSS * TILE_HEIGHT);
        most->share = 0;
    }
    return true;
}
