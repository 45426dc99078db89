// Draws every frame that a 60 Hz display would show, in order and small.
#include "tool/check/inspection.h"

#include "tool/progress.h"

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

typedef struct {
    inspection *in;
    progress_meter progress;
    sighting_viewer see;
    void *user;
} viewing;

static bool view(void *user, int index, const sighting *seen) {
    viewing *v = user;
    finite_note(v->in, seen);
    progress_tell(&v->progress, index + 1);
    return v->see(v->user, index, seen);
}

bool sweep_draw(inspection *in, const char *doing, request_list requests, sighting_viewer see,
                void *user, error *err) {
    viewing v = {in, progress_begin(doing, "frames", requests.count), see, user};
    bool ok = crew_draw(&in->crew, requests, view, &v, err);
    progress_end(&v.progress);
    return ok;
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
    double start = platform_seconds();
    bool ok = true;
    for (int i = 0; i < count && ok; i++) {
        ok = demo_prepare_row(in->studio.demo, first + i, in->full.quality, err);
        progress_tell(&progress, i + 1);
    }
    progress_end(&progress);
    in->loading_seconds = platform_seconds() - start;
    return ok;
}

// Clocks are exactly zero as a row starts and on a beat, and that is where they are divided by.
static void add_zero_before(const inspection *in, int frame, request_list *requests) {
    const production *show = &in->project->show;
    demo_request request = sweep_request(in, frame, in->sweep_rows);
    double previous = fmax(sweep_clock(in, frame - 1), in->report.checked.from - SYNC_TOLERANCE);
    double start = show->rows.items[production_row_at(show, request.seconds)].start;
    double beat = sync_seconds_at(&show->sync, floor(sync_beat_at(&show->sync, request.seconds)));
    request.seconds = fmax(start, beat);
    if (request.seconds > previous) *LIST_PUSH(in->memory, *requests) = request;
}

// Through the first row's way in, which differs on a second round, and a second more.
static int frames_round_loop(const inspection *in) {
    if (!is_whole(in)) return 0;
    return (int)ceil(FLASH_RATE * (in->project->show.rows.items[0].transition_duration + 1));
}

typedef struct {
    inspection *in;
    sweep *seen;
    int *places; // Of each frame among the requests, which have the zeros between them.
    int frame;
    flash_meter *meter;
    stillness still;
} sweeper;

static bool see_frame(void *user, int index, const sighting *next) {
    sweeper *s = user;
    if (index != s->places[s->frame]) return true;
    int frame = s->frame++;
    if (frame < s->seen->frames) {
        s->seen->hashes[frame] = next->hash;
        s->seen->costs[frame] = (float)next->cost;
        stillness_see(&s->still, s->in, &next->cells, sweep_clock(s->in, frame));
    }
    flash_meter_add(s->meter, &next->cells);
    for (flash_kind kind = 0; kind < FLASH_KINDS; kind++)
        flashes_note(s->in->memory, &s->seen->flashing[kind], s->meter, kind, frame);
    return true;
}

bool sweep_run(inspection *in, sweep *seen, error *err) {
    time_span span = in->report.checked;
    int frames = max_int((int)ceil((span.to - span.from) * FLASH_RATE - FRAME_PHASE), 1);
    *seen = (sweep){frames, ARENA_NEW(in->memory, uint64_t, frames),
                    .costs = ARENA_NEW(in->memory, float, frames)};
    if (!load_rows(in, err)) return false;

    int total = frames + frames_round_loop(in);
    sweeper s = {in, seen, ARENA_NEW(in->memory, int, total),
                 .meter = flash_meter_create(in->memory)};
    request_list requests = {0};
    for (int frame = 0; frame < total; frame++) {
        if (frame < frames) add_zero_before(in, frame, &requests);
        s.places[frame] = requests.count;
        *LIST_PUSH(in->memory, requests) = sweep_request(in, frame, in->sweep_rows);
    }
    bool ok = sweep_draw(in, "Checking frames", requests, see_frame, &s, err);
    stillness_end(&s.still, in);
    return ok;
}
