// A module is a header, patterns of 64 rows, and up to 31 signed 8-bit samples. A note is a period
// of the Amiga's clock, and only three octaves of periods exist, so an instrument with a wider
// range becomes several samples. Numbers are big-endian.
#include "load/protracker.h"

#include <orrery/maths.h>
#include <stdio.h>
#include <string.h>

enum {
    TITLE_BYTES = 20,
    NAME_BYTES = 22,
    SAMPLE_HEADER_BYTES = 30,
    MAX_SAMPLES = 31,
    MAX_ORDERS = 128,
    ORDER_COUNT_AT = TITLE_BYTES + MAX_SAMPLES * SAMPLE_HEADER_BYTES,
    ORDERS_AT = ORDER_COUNT_AT + 2,
    TAG_AT = ORDERS_AT + MAX_ORDERS,
    HEADER_BYTES = TAG_AT + 4,
    PATTERN_ROWS = 64,
    CELL_BYTES = 4,
    MAX_SAMPLE_BYTES = 0x1FFFE / SYNTH_BLOCK * SYNTH_BLOCK, // Lengths are 16-bit counts of pairs.
    FULL_VOLUME = 64,
    NOTES = 36,
    PITCHES = 128,
    SLOWEST_TEMPO = 32, // Lower values set the ticks in a row instead.
    FASTEST_TEMPO = 255,
};

enum { ARPEGGIO = 0x000, GLIDE = 0x300, VOLUME = 0xC00, BREAK = 0xD00, ROLL = 0xE90, PACE = 0xF00 };

#define PAL_CLOCK_HZ 3546895.0f

typedef struct {
    int instrument;
    int low, high; // The pitches that it plays. The highest, arpeggios included, is the top note.
    float longest; // The seconds that it must last, if played at its root pitch.
    float loudest; // Of its notes' volumes.
    float peak;
    float *samples;
    int length, loop_length;
} sample;

typedef struct {
    int period, sample, effect; // Samples count from 1.
} cell;

typedef struct {
    arena *memory;
    const score_events *events;
    sample samples[MAX_SAMPLES];
    int sample_count;
    cell *cells;
    int rows, channels, row_ticks;
    place at;
    error *err;
} assembly;

// ProTracker's own periods, which players match to notes. They lie up to 6 cents from equal
// temperament. The samples are rendered in tune for the exact periods, so none needs a finetune.
static int period_of(const sample *s, int pitch) {
    static const int periods[NOTES] = {856, 808, 762, 720, 678, 640, 604, 570, 538, 508, 480, 453,
                                       428, 404, 381, 360, 339, 320, 302, 285, 269, 254, 240, 226,
                                       214, 202, 190, 180, 170, 160, 151, 143, 135, 127, 120, 113};
    return periods[NOTES - 1 - (s->high - pitch)];
}

// The pitch that is recorded. Others are played faster or slower, so it is in their middle.
static int root_of(const sample *s) { return (s->low + s->high) / 2; }

static float rate_of(const sample *s) {
    return PAL_CLOCK_HZ / 856 * exp2f((float)(NOTES - 1 - (s->high - root_of(s))) / 12);
}

static int top_pitch(const score_event *e) {
    return e->note.pitch + max_int(e->note.arpeggio[0], e->note.arpeggio[1]);
}

static sample *sample_for(assembly *a, const score_event *e) {
    for (sample *s = a->samples; s < a->samples + a->sample_count; s++)
        if (s->instrument == e->instrument && top_pitch(e) <= s->high &&
            e->note.pitch > s->high - NOTES)
            return s;
    return NULL;
}

// From the highest note down, each note that no sample can reach begins another.
static bool plan_samples(assembly *a) {
    const score_event *begin = a->events->events, *end = begin + a->events->event_count;
    for (int top = 2 * PITCHES; top > 0; top--)
        for (const score_event *e = begin; e < end; e++) {
            if (e->kind == STEP_HUSH || top_pitch(e) != top) continue;
            sample *s = sample_for(a, e);
            if (!s && a->sample_count == MAX_SAMPLES)
                return FAIL_AT(a->err, a->at,
                               "a .mod holds %d samples, one for every three octaves of each "
                               "instrument, and this score needs more; use fewer instruments",
                               MAX_SAMPLES);
            if (!s)
                *(s = &a->samples[a->sample_count++]) = (sample){e->instrument, top, .high = top};
            s->low = min_int(s->low, e->note.pitch);
            s->loudest = fmaxf(s->loudest, fmaxf(e->note.volume[0], e->note.volume[1]));
        }
    float held[SCORE_MAX_CHANNELS] = {0};
    for (const score_event *e = begin; e < end; e++) {
        if (e->kind == STEP_HUSH) continue;
        sample *s = sample_for(a, e);
        held[e->channel] = (e->kind == STEP_GLIDE ? held[e->channel] : 0) +
                           e->note.seconds * exp2f((float)(top_pitch(e) - root_of(s)) / 12);
        s->longest = fmaxf(s->longest, held[e->channel]);
    }
    return true;
}

// A sound too long for a sample loops over its second half, blended to hide the join. Any other
// is faded out.
static void finish_sample(sample *s, bool loops) {
    int blend = loops ? s->length / 4 : min_int(s->length / 4, 256);
    s->loop_length = loops ? s->length / 2 : 0;
    for (int i = s->length - blend; i < s->length; i++) {
        float next = loops ? s->samples[i - s->loop_length] : 0;
        s->samples[i] = mix(next, s->samples[i], (float)(s->length - i) / (float)blend);
    }
    for (int i = 0; i < s->length; i++) s->peak = fmaxf(s->peak, fabsf(s->samples[i]));
}

static void record_sample(assembly *a, sample *s) {
    const synth_recipe *recipe = &a->events->source->instruments[s->instrument].recipe;
    synth_note note = {root_of(s), 1, {s->loudest, s->loudest}, .tick_seconds = 1, .legato = true};
    synth_voice voice = synth_start(recipe, &note, rate_of(s), 0);
    float wanted = recipe->sustain > 0 ? (s->longest + 0.05f) * rate_of(s) : MAX_SAMPLE_BYTES;
    s->samples = ARENA_NEW(a->memory, float, MAX_SAMPLE_BYTES);
    while (voice.recipe && (float)s->length < fminf(wanted, MAX_SAMPLE_BYTES)) {
        synth_block block;
        synth_render(&voice, 1, &block);
        for (int i = 0; i < SYNTH_BLOCK; i++)
            s->samples[s->length++] = 0.5f * (block.side[0][i] + block.side[1][i]);
    }
    finish_sample(s, voice.recipe && wanted > MAX_SAMPLE_BYTES);
}

// ---- Patterns ----

static cell *cell_at(assembly *a, int row, int channel) {
    return &a->cells[row * a->channels + channel];
}

// Samples are all recorded at full scale, so their volumes carry the balance between them.
static int volume_of(const assembly *a, const sample *s, float note_volume) {
    float loudest = 1e-6f;
    for (int i = 0; i < a->sample_count; i++) loudest = fmaxf(loudest, a->samples[i].peak);
    float share = note_volume / fmaxf(s->loudest, 1e-6f);
    return (int)ceilf(FULL_VOLUME * saturate(s->peak / loudest * share));
}

// A cell has room for one effect, so a glide, an arpeggio or a roll displaces a volume.
static void place_note(assembly *a, const score_event *e, const score_event *previous) {
    int row = e->tick / a->row_ticks, rows = e->ticks / a->row_ticks;
    const sample *s = sample_for(a, e);
    cell *first = cell_at(a, row, e->channel);
    if (e->tick % a->row_ticks) {
        first->effect = ROLL | e->ticks;
        return;
    }
    *first = (cell){period_of(s, e->note.pitch), (int)(s - a->samples) + 1, 0};
    int arpeggio = e->note.arpeggio[0] << 4 | e->note.arpeggio[1];
    for (int i = 0, volume = volume_of(a, s, s->loudest); i < max_int(rows, 1); i++) {
        float along = (float)i / (float)max_int(rows, 1);
        int next = volume_of(a, s, mix(e->note.volume[0], e->note.volume[1], along));
        cell_at(a, row + i, e->channel)->effect = arpeggio         ? ARPEGGIO | arpeggio
                                                  : next != volume ? VOLUME | next
                                                                   : 0;
        volume = next;
    }
    if (e->kind == STEP_GLIDE && previous && sample_for(a, previous) == s) {
        int distance = abs(first->period - period_of(s, previous->note.pitch));
        // It moves on every tick but the first, and should arrive within the row.
        int speed = min_int(distance / (a->row_ticks - 1) + 1, 255);
        *first = (cell){first->period, 0, GLIDE | speed};
    }
}

// Silences a note from `row` on, in place of any effects that it had still to come.
static void cut_note(assembly *a, const score_event *e, int row) {
    for (int later = row; later < (e->tick + e->ticks) / a->row_ticks; later++)
        cell_at(a, later, e->channel)->effect = 0;
    if (row < a->rows) cell_at(a, row, e->channel)->effect = VOLUME;
}

static void place_events(assembly *a) {
    const score_event *latest[SCORE_MAX_CHANNELS] = {0};
    for (int i = 0; i < a->events->event_count; i++) {
        const score_event *e = &a->events->events[i];
        if (e->kind == STEP_HUSH) {
            for (int channel = 0; channel < SCORE_MAX_CHANNELS; channel++)
                if (latest[channel]) cut_note(a, latest[channel], e->tick / a->row_ticks);
            continue;
        }
        place_note(a, e, latest[e->channel]);
        latest[e->channel] = e;
        // A note that follows at once overwrites this.
        int end = (e->tick + e->ticks + a->row_ticks - 1) / a->row_ticks;
        if (a->events->source->instruments[e->instrument].recipe.sustain > 0) cut_note(a, e, end);
    }
}

// The last three channels have no notes, so there is always room in them for these.
static bool place_timing(assembly *a) {
    cell_at(a, 0, a->channels - 2)->effect = PACE | a->row_ticks;
    for (int row = 0; row < a->rows; row++) {
        float tempo = a->events->tempos[row];
        if (tempo != floorf(tempo) || tempo < SLOWEST_TEMPO || tempo > FASTEST_TEMPO)
            return FAIL_AT(a->err, a->at,
                           "a .mod cannot hold the tempo %g; use a whole number from %d to %d",
                           tempo, SLOWEST_TEMPO, FASTEST_TEMPO);
        if (row == 0 || tempo != a->events->tempos[row - 1])
            cell_at(a, row, a->channels - 1)->effect = PACE | (int)tempo;
    }
    if (a->rows % PATTERN_ROWS) cell_at(a, a->rows - 1, a->channels - 3)->effect = BREAK;
    return true;
}

// ---- Bytes ----

static uint8_t *put_pair(uint8_t *out, int value) {
    *out++ = (uint8_t)(value >> 8);
    *out++ = (uint8_t)value;
    return out;
}

static void put_text(uint8_t *out, const char *text, size_t room) {
    memcpy(out, text, strnlen(text, room));
}

static void put_header(const assembly *a, uint8_t *bytes) {
    put_text(bytes, a->events->source->title, TITLE_BYTES);
    for (int i = 0; i < MAX_SAMPLES; i++) {
        const sample *s = &a->samples[i];
        uint8_t *out = bytes + TITLE_BYTES + i * SAMPLE_HEADER_BYTES;
        if (s->length) put_text(out, a->events->table.instruments[s->instrument], NAME_BYTES);
        out = put_pair(out + NAME_BYTES, s->length / 2);
        out = put_pair(out, volume_of(a, s, s->loudest)); // After a finetune of zero.
        out = put_pair(out, s->loop_length ? (s->length - s->loop_length) / 2 : 0);
        put_pair(out, max_int(s->loop_length / 2, 1)); // One pair means no loop.
    }
    char tag[16];
    snprintf(tag, sizeof tag, "%dCHN", a->channels); // From ten channels on, the N is cut off.
    put_text(bytes + TAG_AT, tag, 4);
}

// Writes the order and each different pattern once. Returns the end of the patterns.
static uint8_t *put_patterns(const assembly *a, int orders, uint8_t *bytes) {
    size_t cells = PATTERN_ROWS * (size_t)a->channels, size = cells * CELL_BYTES, count = 0;
    uint8_t *patterns = bytes + HEADER_BYTES;
    bytes[ORDER_COUNT_AT] = (uint8_t)orders;
    for (int order = 0; order < orders; order++) {
        uint8_t *out = patterns + count * size;
        const cell *c = a->cells + (size_t)order * cells;
        for (size_t i = 0; i < cells; i++, c++) {
            out = put_pair(out, (c->sample & 0xF0) << 8 | c->period);
            out = put_pair(out, (c->sample & 0x0F) << 12 | c->effect);
        }
        size_t same = 0;
        while (memcmp(patterns + same * size, patterns + count * size, size) != 0) same++;
        bytes[ORDERS_AT + order] = (uint8_t)same;
        if (same == count) count++;
    }
    return patterns + count * size;
}

bool protracker_assemble(arena *memory, const score_events *events, const char *path,
                         file_bytes *file, error *err) {
    assembly a = {
        .memory = memory,
        .events = events,
        .rows = events->table.row_count - 1,
        .channels = (events->table.channel_count + 4) / 2 * 2, // FastTracker wants an even number.
        .row_ticks = score_row_ticks(events->source),
        .at = {path, 0},
        .err = err,
    };
    int orders = (a.rows + PATTERN_ROWS - 1) / PATTERN_ROWS;
    if (orders > MAX_ORDERS)
        return FAIL_AT(err, a.at, "a .mod holds %d rows and this score has %d; shorten it",
                       MAX_ORDERS * PATTERN_ROWS, a.rows);
    int cells = orders * PATTERN_ROWS * a.channels;
    a.cells = ARENA_NEW(memory, cell, cells);
    if (!place_timing(&a) || !plan_samples(&a)) return false;
    for (int i = 0; i < a.sample_count; i++) record_sample(&a, &a.samples[i]);
    place_events(&a);

    file->bytes = ARENA_NEW(
        memory, uint8_t, HEADER_BYTES + cells * CELL_BYTES + a.sample_count * MAX_SAMPLE_BYTES + 1);
    put_header(&a, file->bytes);
    uint8_t *out = put_patterns(&a, orders, file->bytes);
    for (const sample *s = a.samples; s < a.samples + a.sample_count; s++)
        for (int i = 0; i < s->length; i++) // An Amiga repeats the first pair after the last.
            *out++ = i < 2 ? 0 : (uint8_t)lroundf(127 * s->samples[i] / fmaxf(s->peak, 1e-6f));
    file->size = (size_t)(out - file->bytes);
    return true;
}
