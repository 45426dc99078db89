// Draws every frame that a 60 Hz display would show, in order and small.
#include "tool/check/inspection.h"

#include "tool/progress.h"
#include <xxhash.h>

// Of a frame. Edges that are timed to a frame then fall cleanly on one side of it, and a wave of
// half the rate is caught at neither of its zeros.
#define FRAME_PHASE 0.25

static bool is_whole(const inspection *in) {
    time_span span = in->report.checked;
    return span.from == 0 && span.to > in->project->show.duration - SYNC_TOLERANCE;
}

double sweep_clock(const inspection *in, int frame) {
    return in->report.checked.from + (frame + FRAME_PHASE) / FLASH_RATE;
}

demo_request sweep_request(const inspection *in, int frame, int rows) {
    double clock = sweep_clock(in, frame), duration = in->project->show.duration;
    demo_request request = in->full;
    request.height = min_int(rows, in->full.height);
    request.width = max_int(in->full.width * request.height / in->full.height, 1);
    request.seconds = fmod(clock, duration);
    request.looped = clock >= duration;
    return request;
}

bool sweep_draw(inspection *in, demo_request request, uint64_t *hash, cell_frame *cells,
                error *err) {
    demo_frame frame;
    finite_watch watch = {in, .seconds = request.seconds};
    request.watcher = finite_watcher(&watch);
    if (!studio_draw(&in->studio, &request, &frame, err)) return false;
    if (!hash && !cells) return true;
    arena scratch = {0};
    size_t size = 4 * (size_t)request.width * (size_t)request.height;
    uint8_t *rgba = arena_alloc(&scratch, size);
    gfx_read(in->studio.gfx, frame.screen, rgba);
    if (hash) *hash = XXH3_64bits(rgba, size);
    if (cells) cells_from_pixels(cells, rgba, request.width, request.height);
    arena_free(&scratch);
    return gfx_check(in->studio.gfx, err);
}

finding_site site_in_timeline(const inspection *in, time_span span) {
    const project *p = in->project;
    const production_row *row = &p->show.rows.items[production_row_at(&p->show, span.from)];
    return (finding_site){{p->timeline_path, row->line}, .timed = true, .span = span};
}

static bool load_rows(inspection *in, error *err) {
    const production *show = &in->project->show;
    int first = production_row_at(show, in->report.checked.from);
    int count = production_row_at(show, in->report.checked.to - 2 * SYNC_TOLERANCE) + 1 - first;
    progress_meter progress = progress_begin("Loading", NULL, count);
    bool ok = true;
    for (int i = 0; i < count && ok; i++) {
        ok = demo_prepare_row(in->studio.demo, first + i, in->full.quality, err);
        progress_tell(&progress, i + 1);
    }
    progress_end(&progress);
    in->loading_seconds = platform_seconds() - progress.started_at;
    return ok;
}

// Clocks are exactly zero as a row starts and on a beat, and that is where they are divided by.
static bool draw_zeros_before(inspection *in, int frame, error *err) {
    const production *show = &in->project->show;
    demo_request request = sweep_request(in, frame, SWEEP_ROWS);
    double previous = fmax(sweep_clock(in, frame - 1), in->report.checked.from - SYNC_TOLERANCE);
    double start = show->rows.items[production_row_at(show, request.seconds)].start;
    double beat = sync_seconds_at(&show->sync, floor(sync_beat_at(&show->sync, request.seconds)));
    request.seconds = fmax(start, beat);
    return request.seconds <= previous || sweep_draw(in, request, NULL, NULL, err);
}

// Through the first row's way in, which differs on a second round, and a second more.
static int frames_round_loop(const inspection *in) {
    if (!is_whole(in)) return 0;
    return (int)ceil(FLASH_RATE * (in->project->show.rows.items[0].transition_duration + 1));
}

bool sweep_run(inspection *in, sweep *seen, error *err) {
    time_span span = in->report.checked;
    int frames = max_int((int)ceil((span.to - span.from) * FLASH_RATE - FRAME_PHASE), 1);
    *seen = (sweep){frames, ARENA_NEW(in->memory, uint64_t, frames),
                    .costs = ARENA_NEW(in->memory, float, frames)};
    if (!load_rows(in, err)) return false;

    flash_meter *meter = flash_meter_create(in->memory);
    stillness *still = ARENA_NEW(in->memory, stillness, 1);
    cell_frame *cells = ARENA_NEW(in->memory, cell_frame, 1);
    int total = frames + frames_round_loop(in);
    progress_meter progress = progress_begin("Checking frames", "frames", total);
    bool ok = true;
    for (int frame = 0; frame < total && ok; frame++) {
        ok = frame >= frames || draw_zeros_before(in, frame, err);
        double start = platform_seconds();
        uint64_t hash = 0;
        ok = ok && sweep_draw(in, sweep_request(in, frame, SWEEP_ROWS), &hash, cells, err);
        if (frame < frames) {
            seen->hashes[frame] = hash;
            seen->costs[frame] = (float)(platform_seconds() - start);
            stillness_see(still, in, cells, sweep_clock(in, frame));
        }
        flash_meter_add(meter, cells);
        for (flash_kind kind = 0; kind < FLASH_KINDS; kind++)
            flashes_note(in->memory, &seen->flashing[kind], meter, kind, frame);
        progress_tell(&progress, frame + 1);
    }
    progress_end(&progress);
    stillness_end(still, in);
    return ok;
}
