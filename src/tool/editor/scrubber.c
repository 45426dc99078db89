// The bottom of the editor: the whole production along a line of time.
#include "tool/editor/editor.h"

enum { GUTTER = 62, RIGHT_MARGIN = 12, PEAKS_A_SECOND = 100 };
enum {
    RULER_HEIGHT = 22,
    ROWS_HEIGHT = 34,
    SOUND_HEIGHT = 30,
    NOTES_HEIGHT = 36,
    COST_HEIGHT = 20,
    GAP = 4
};

// One lane, and the stretch of time that it shows.
typedef struct {
    ui_box box;
    double start, span;
} lane;

static float x_of(const lane *l, double seconds) {
    return l->box.x + l->box.width * saturate((float)((seconds - l->start) / l->span));
}

static double seconds_at(const lane *l, float x) {
    return l->start + l->span * (x - l->box.x) / l->box.width;
}

static ui_box box_of(const lane *l, double from, double to) {
    return (ui_box){x_of(l, from), l->box.y, x_of(l, to) - x_of(l, from), l->box.height};
}

static ui_color hue_of(int index) {
    static const ui_color hues[] = {0x4a7fb5ff, 0xb5684aff, 0x4a9e8aff, 0x8a63b8ff,
                                    0xa8903fff, 0xb0527aff, 0x5f9450ff};
    return hues[index % COUNT_OF(hues)];
}

static void draw_ruler(editor *e, const lane *l) {
    static const double steps[] = {0.1, 0.25, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800};
    int pick = 0;
    while (pick + 1 < COUNT_OF(steps) && steps[pick] / l->span * l->box.width < 56) pick++;
    for (int i = (int)ceil(l->start / steps[pick]); i * steps[pick] < l->start + l->span; i++) {
        double at = i * steps[pick];
        float x = x_of(l, at);
        ui_fill((ui_box){x, l->box.y + 8, 1, l->box.height - 8}, UI_CONTROL, 0);
        if (x + 40 < l->box.x + l->box.width)
            ui_label((ui_box){x + 4, l->box.y + 2, 52, l->box.height - 2}, UI_FAINT,
                     arena_format(&e->scratch, steps[pick] < 1 ? "%d:%05.2f" : "%d:%02.0f",
                                  (int)(at / 60), fmod(at, 60)));
    }
}

static void draw_rows(editor *e, const lane *l) {
    const production *show = &e->project->show;
    for (const production_row *row = show->rows.items; row < show->rows.items + show->rows.count;
         row++) {
        ui_box box = box_of(l, row->start, row->start + row->duration);
        if (box.width < 0.5f) continue;
        float bottom = box.y + box.height;
        box.width = fmaxf(box.width - 1, 1);
        ui_fill(box, ui_faded(hue_of(row->scene), row == editor_row(e) ? 0xff : 0x90), 3);
        float arrived = x_of(l, row->start + row->transition_duration);
        if (arrived > box.x)
            ui_triangle((float[]){box.x, box.y, arrived, box.y, box.x, bottom},
                        ui_faded(UI_WELL, 0xb0));
        ui_label((ui_box){box.x + 6, box.y, box.width - 8, box.height - 6}, UI_TEXT, row->label);
        for (int i = 0; i < row->overlays.count; i++) {
            const production_row *overlay = &row->overlays.items[i];
            ui_box strip = box_of(l, overlay->start, overlay->start + overlay->duration);
            if (strip.width > 0)
                ui_fill((ui_box){strip.x, bottom - 7, strip.width, 4}, ui_faded(UI_TEXT, 0xb0), 2);
        }
        for (int i = 0; i < row->camera_keys.count; i++) {
            float x = x_of(
                l, sync_seconds_at(&show->sync, row->start_beat + row->camera_keys.items[i].beat));
            ui_triangle((float[]){x - 4, bottom, x, bottom - 8, x + 4, bottom}, UI_ACCENT);
        }
    }
}

static void measure_more_peaks(waveform *w, const song_samples *samples) {
    enum { FRAMES = MUSIC_RATE / PEAKS_A_SECOND };
    while ((int64_t)(w->peaks.count + 1) * FRAMES <= samples->ready) {
        const int16_t *block = samples->stereo + (int64_t)2 * FRAMES * w->peaks.count;
        int peak = 0;
        for (int i = 0; i < 2 * FRAMES; i++) peak = max_int(peak, max_int(block[i], -block[i]));
        *LIST_PUSH(&w->memory, w->peaks) = (uint8_t)min_int(peak / 128, 255);
    }
}

// The peaks, and within them their mean, which shows the dynamics that a limiter hides.
static void draw_sound(editor *e, const lane *l) {
    if (!e->player.transport.samples) return;
    measure_more_peaks(&e->waveform, e->player.transport.samples);
    for (int column = 0; (float)column + 2 <= l->box.width; column += 2) {
        float x = l->box.x + (float)column;
        int from = (int)(PEAKS_A_SECOND * seconds_at(l, x));
        int to = min_int(max_int((int)(PEAKS_A_SECOND * seconds_at(l, x + 2)), from + 1),
                         e->waveform.peaks.count);
        float levels[2] = {0};
        for (int i = from; i < to; i++) {
            levels[0] = fmaxf(levels[0], e->waveform.peaks.items[i]);
            levels[1] += (float)e->waveform.peaks.items[i] / (float)(to - from);
        }
        for (int k = 0; k < 2 && levels[0] > 0; k++) {
            float height = fmaxf(l->box.height * levels[k] / 255, 1);
            ui_fill((ui_box){x, l->box.y + (l->box.height - height) / 2, 2, height},
                    k ? 0x7fb0e0ff : 0x35506eff, 0);
        }
    }
}

// A line for each channel, while there is room. Notes too close to tell apart are drawn as one run.
static void draw_notes(editor *e, const lane *l) {
    enum { MOST_RUNS = 400 };
    const sync_map *sync = &e->project->show.sync;
    int channels = sync->table->channel_count, lines = min_int(channels, NOTES_HEIGHT / 2);
    float height = l->box.height / (float)max_int(lines, 1), least_gap = l->box.width / MOST_RUNS;
    for (int channel = 0; channel < channels; channel++) {
        const sync_track *notes = &sync->tracks[2 * sync->table->instrument_count + channel];
        for (int i = 0; i < notes->count && notes->items[i] < l->start + l->span; i++) {
            if (notes->items[i] < l->start) continue;
            float from = x_of(l, notes->items[i]);
            while (i + 1 < notes->count && notes->items[i + 1] < l->start + l->span &&
                   x_of(l, notes->items[i + 1]) - x_of(l, notes->items[i]) < least_gap)
                i++;
            ui_fill((ui_box){from, l->box.y + height * (float)(channel % lines),
                             x_of(l, notes->items[i]) - from + 1.5f, fmaxf(height - 1, 1.5f)},
                    hue_of(channel), 0);
        }
    }
}

static void draw_cost(editor *e, const lane *l) {
    const float *ms = e->probe.stretch_ms;
    float most = 1e-3f;
    for (int i = 0; i < STRETCHES; i++) most = fmaxf(most, ms[i]);
    double length = e->project->show.duration / STRETCHES;
    for (int i = 0; i < STRETCHES; i++) {
        ui_box bar = box_of(l, i * length, (i + 1) * length);
        float height = fmaxf(bar.height * ms[i] / most, 1);
        ui_color color = ms[i] < 1000.0f / 60 ? UI_GOOD : ms[i] < 1000.0f / 30 ? UI_ACCENT : UI_BAD;
        if (ms[i] > 0 && bar.width > 0)
            ui_fill((ui_box){bar.x, bar.y + bar.height - height, fmaxf(bar.width - 1, 1), height},
                    ui_faded(color, i < e->probe.surveyed ? 0xc0 : 0x50), 0);
    }
}

static double nearest_beat(const production *show, double seconds) {
    return fmin(sync_seconds_at(&show->sync, fmax(round(sync_beat_at(&show->sync, seconds)), 0)),
                show->duration);
}

static void answer_pointer(editor *e, const lane *all) {
    const production *show = &e->project->show;
    ui_pointer pointer = ui_area("time", all->box);
    double seconds = seconds_at(all, clamp(pointer.x, all->box.x, all->box.x + all->box.width));
    if (pointer.pressed[BUTTON_LEFT] || (pointer.held[BUTTON_LEFT] && pointer.moved_x != 0))
        editor_seek(e, seconds);
    if (pointer.pressed[BUTTON_RIGHT]) e->region_anchor = nearest_beat(show, seconds);
    if (pointer.held[BUTTON_RIGHT]) {
        double end = nearest_beat(show, seconds);
        transport_loop_region(&e->player.transport, fmin(e->region_anchor, end),
                              fmax(e->region_anchor, end));
    }
    if (pointer.wheel != 0) {
        e->view_span = fmax(all->span * pow(0.75, pointer.wheel), 1);
        e->view_start = seconds - (seconds - all->start) * e->view_span / all->span;
    }
    const production_row *row = &show->rows.items[production_row_at(show, seconds)];
    float ms =
        e->probe.stretch_ms[min_int((int)(seconds / show->duration * STRETCHES), STRETCHES - 1)];
    ui_tip(arena_format(
        &e->scratch, "%s+%.1fb%s", row->label, sync_beat_at(&show->sync, seconds) - row->start_beat,
        ms > 0 ? arena_format(&e->scratch, "\n%.1f ms at %dx%d", ms, SURVEY_WIDTH, SURVEY_HEIGHT)
               : ""));
}

// Zoomed in, the view turns a page whenever a moving playhead leaves it.
static void fit_view(editor *e) {
    double duration = e->project->show.duration, now = e->player.clock.seconds;
    if (e->view_span >= duration) e->view_span = 0;
    bool is_outside = now < e->view_start || now > e->view_start + e->view_span;
    if (is_outside && now != e->viewed_seconds) e->view_start = now - 0.05 * e->view_span;
    e->view_start = e->view_span > 0 ? fmax(0, fmin(e->view_start, duration - e->view_span)) : 0;
    e->viewed_seconds = now;
}

void scrubber_panel(editor *e, ui_box box) {
    static const struct {
        const char *name;
        float height;
        void (*draw)(editor *, const lane *);
    } lanes[] = {{"", RULER_HEIGHT, draw_ruler},
                 {"Scenes", ROWS_HEIGHT, draw_rows},
                 {"Sound", SOUND_HEIGHT, draw_sound},
                 {"Notes", NOTES_HEIGHT, draw_notes},
                 {"Cost", COST_HEIGHT, draw_cost}};
    fit_view(e);
    const lane all = {
        {box.x + GUTTER, box.y, fmaxf(box.width - GUTTER - RIGHT_MARGIN, 1), box.height - 6},
        e->view_start,
        e->view_span > 0 ? e->view_span : e->project->show.duration};
    ui_panel_begin("scrubber", box, UI_PLAIN);
    lane next = all;
    for (int i = 0; i < COUNT_OF(lanes); i++) {
        next.box.height = lanes[i].height;
        if (i > 1) ui_fill(next.box, UI_WELL, 3);
        ui_label((ui_box){box.x + 12, next.box.y, GUTTER - 14, next.box.height}, UI_FAINT,
                 lanes[i].name);
        lanes[i].draw(e, &next);
        next.box.y += lanes[i].height + GAP;
    }
    demo_clock clock = transport_clock(&e->player.transport, 0);
    if (e->player.transport.loop != LOOP_NOTHING) {
        ui_box region = box_of(&all, clock.loop_start, clock.loop_end);
        ui_fill(region, ui_faded(UI_ACCENT, 0x20), 0);
        ui_fill((ui_box){region.x, region.y + 2, region.width, 3}, UI_ACCENT, 1);
    }
    float x = x_of(&all, e->player.clock.seconds);
    ui_fill((ui_box){x - 0.75f, all.box.y + 4, 1.5f, all.box.height - 4}, UI_TEXT, 0);
    ui_triangle((float[]){x - 5, all.box.y + 3, x + 5, all.box.y + 3, x, all.box.y + 11}, UI_TEXT);
    answer_pointer(e, &all);
    ui_panel_end();
}
