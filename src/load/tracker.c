#include "load/tracker.h"

#include "load/score_read.h"
#include <libopenmpt/libopenmpt.h>
#include <orrery/maths.h>
#include <stdlib.h>
#include <string.h>

enum {
    SCAN_FRAMES = 32,    // A row's start is known to within half of this: a third of a millisecond.
    HIGHEST_NOTE = 120,  // libopenmpt counts notes from 1; those above are note-offs and fades.
    TICKS_PER_BEAT = 24, // What a tracker's tempo means.
    MOST_CHANNELS = 256, // libopenmpt has fewer.
    AMIGA_SEPARATION = 50, // Percent. The Amiga's own hard left and right is tiring on headphones.
    MAX_NOTES = 2000000,
    BLOCK_FRAMES = 1024,
};

struct tracker {
    openmpt_module *handle;
    bool protracker;
    float block[2 * BLOCK_FRAMES];
    int samples_left; // Of `block`, not yet handed out.
};

typedef struct {
    arena *memory;
    openmpt_module *handle;
    LIST(music_row) rows;
    LIST(music_note) notes;
    int channel_count, instrument_count;
    int instrument[MOST_CHANNELS]; // Each channel's latest, counting from 1.
} scan;

// Gives a copy of one of libopenmpt's strings, and frees it.
static char *keep(arena *memory, const char *text) {
    char *copy = arena_string(memory, text ? text : "", text ? strlen(text) : 0);
    openmpt_free_string(text);
    return copy;
}

static openmpt_module *load(file_bytes file, bool silent) {
    const openmpt_module_initial_ctl controls[] = {
        {"load.skip_samples", silent ? "1" : "0"},
        {"load.skip_plugins", silent ? "1" : "0"},
        {"render.resampler.emulate_amiga", silent ? "0" : "1"}, // Ignored for other machines.
        {"play.at_end", "stop"},
        {NULL, NULL},
    };
    return openmpt_module_create_from_memory2(file.bytes, file.size, openmpt_log_func_silent, NULL,
                                              openmpt_error_func_ignore, NULL, NULL, NULL,
                                              controls);
}

typedef struct {
    bool glide;
    int delay, repeat; // In ticks.
} cell_effect;

static int cell_value(const scan *s, int pattern, int row, int channel, int column) {
    return openmpt_module_get_pattern_row_channel_command(s->handle, pattern, row, channel, column);
}

// Each format shows its effects by other letters, but libopenmpt converts them all to the numbers
// of OpenMPT's EffectCommand and VolumeCommand, which its header leaves out. A test pins them.
static cell_effect read_effect(const scan *s, int pattern, int row, int channel) {
    enum { GLIDE = 4, GLIDE_AND_FADE = 6, RETRIGGER = 15, MOD_EXTENDED = 19, S3M_EXTENDED = 20 };
    enum { VOLUME_COLUMN_GLIDE = 11, EXTENDED_RETRIGGER = 0x9, EXTENDED_DELAY = 0xD };
    int effect = cell_value(s, pattern, row, channel, OPENMPT_MODULE_COMMAND_EFFECT);
    int volume = cell_value(s, pattern, row, channel, OPENMPT_MODULE_COMMAND_VOLUMEEFFECT);
    int value = cell_value(s, pattern, row, channel, OPENMPT_MODULE_COMMAND_PARAMETER);
    int kind = value >> 4, ticks = value & 15;
    bool extended = effect == MOD_EXTENDED || effect == S3M_EXTENDED;
    bool repeats = effect == RETRIGGER || (effect == MOD_EXTENDED && kind == EXTENDED_RETRIGGER);
    return (cell_effect){
        .glide = effect == GLIDE || effect == GLIDE_AND_FADE || volume == VOLUME_COLUMN_GLIDE,
        .delay = extended && kind == EXTENDED_DELAY ? ticks : 0,
        .repeat = repeats ? ticks : 0,
    };
}

static void scan_notes(scan *s, int pattern, int row, double seconds) {
    int ticks = openmpt_module_get_current_speed(s->handle);
    double tick_seconds =
        60.0 / (TICKS_PER_BEAT * max_int(1, openmpt_module_get_current_tempo(s->handle)));
    for (int channel = 0; channel < s->channel_count; channel++) {
        int instrument = cell_value(s, pattern, row, channel, OPENMPT_MODULE_COMMAND_INSTRUMENT);
        int note = cell_value(s, pattern, row, channel, OPENMPT_MODULE_COMMAND_NOTE);
        if (instrument) s->instrument[channel] = instrument;
        instrument = s->instrument[channel];
        if (!note || note > HIGHEST_NOTE || !instrument || instrument > s->instrument_count)
            continue;
        cell_effect effect = read_effect(s, pattern, row, channel);
        for (int tick = effect.delay; tick < ticks && !effect.glide;
             tick += effect.repeat ? effect.repeat : ticks)
            *LIST_PUSH(s->memory, s->notes) =
                (music_note){seconds + tick * tick_seconds, channel, instrument - 1, note - 1};
    }
}

// libopenmpt 0.6 does not tell the rows in a beat, but its estimate of the BPM is made from them.
static double rows_per_beat(openmpt_module *handle) {
    double rows = TICKS_PER_BEAT * (double)openmpt_module_get_current_tempo(handle) /
                  (openmpt_module_get_current_speed(handle) *
                   openmpt_module_get_current_estimated_bpm(handle));
    return rows >= 0.5 && rows <= 256 ? round(rows) : 4;
}

// Seeking is not exact, so the only way to know when a row begins is to play up to it.
static bool scan_rows(scan *s) {
    int64_t frame = 0;
    int order = -1, row = -1;
    double beat = 0;
    float samples[SCAN_FRAMES];
    for (size_t read;
         (read = openmpt_module_read_float_mono(s->handle, MUSIC_RATE, SCAN_FRAMES, samples));
         frame += (int64_t)read) {
        if (frame > (int64_t)MUSIC_MAX_MINUTES * 60 * MUSIC_RATE || s->notes.count > MAX_NOTES)
            return false;
        int next_order = openmpt_module_get_current_order(s->handle);
        int next_row = openmpt_module_get_current_row(s->handle);
        if (read < SCAN_FRAMES || (next_order == order && next_row == row)) continue;
        order = next_order, row = next_row;
        double seconds = frame ? ((double)frame + 0.5 * SCAN_FRAMES) / MUSIC_RATE : 0;
        *LIST_PUSH(s->memory, s->rows) = (music_row){seconds, beat};
        beat += 1 / rows_per_beat(s->handle);
        scan_notes(s, openmpt_module_get_current_pattern(s->handle), row, seconds);
    }
    *LIST_PUSH(s->memory, s->rows) = (music_row){(double)frame / MUSIC_RATE, beat};
    return true;
}

static int by_time(const void *first, const void *second) {
    const music_note *a = first, *b = second;
    return a->seconds != b->seconds ? (a->seconds > b->seconds ? 1 : -1) : a->channel - b->channel;
}

// libopenmpt accepts a file that ends before its samples, and plays nothing.
static bool makes_sound(file_bytes file) {
    openmpt_module *handle = load(file, false);
    if (!handle) return false;
    float samples[BLOCK_FRAMES];
    bool heard = false;
    for (size_t read = 1; read && !heard;) {
        read = openmpt_module_read_float_mono(handle, MUSIC_RATE, BLOCK_FRAMES, samples);
        for (size_t i = 0; i < read; i++) heard |= samples[i] != 0;
    }
    openmpt_module_destroy(handle);
    return heard;
}

static bool scan_module(scan *s, file_bytes file, const char *path, note_table *table, error *err) {
    place at = {path, 0};
    int instruments = openmpt_module_get_num_instruments(s->handle);
    s->instrument_count = instruments ? instruments : openmpt_module_get_num_samples(s->handle);
    s->channel_count = min_int(openmpt_module_get_num_channels(s->handle), MOST_CHANNELS);
    const char **names = ARENA_NEW(s->memory, const char *, s->instrument_count);
    for (int i = 0; i < s->instrument_count; i++)
        names[i] = keep(s->memory, instruments ? openmpt_module_get_instrument_name(s->handle, i)
                                               : openmpt_module_get_sample_name(s->handle, i));

    if (openmpt_module_get_duration_seconds(s->handle) > MUSIC_MAX_MINUTES * 60 || !scan_rows(s))
        return FAIL_AT(err, at,
                       "the module is over the limit of %d minutes or %d notes; shorten it",
                       MUSIC_MAX_MINUTES, MAX_NOTES);
    if (s->rows.count < 2 || !makes_sound(file))
        return FAIL_AT(err, at, "the module is silent, and may be cut short; get a whole copy");
    if (s->notes.count) qsort(s->notes.items, (size_t)s->notes.count, sizeof(music_note), by_time);
    *table = (note_table){s->rows.items, s->rows.count,       s->notes.items,  s->notes.count,
                          names,         s->instrument_count, s->channel_count};
    return true;
}

tracker *tracker_open(arena *memory, file_bytes file, const char *path, note_table *table,
                      error *err) {
    scan s = {.memory = memory, .handle = load(file, true)};
    openmpt_module *handle = s.handle ? load(file, false) : NULL;
    bool ok =
        handle
            ? scan_module(&s, file, path, table, err)
            : FAIL_AT(
                  err, ((place){path, 0}),
                  "this is not a tracker module, or it is damaged; music is a .score "
                  "file, a module such as .mod, .xm, .s3m or .it, or a .wav, .flac, .ogg or .mp3");
    if (s.handle) openmpt_module_destroy(s.handle);
    if (!ok) {
        if (handle) openmpt_module_destroy(handle);
        return NULL;
    }
    tracker *player = ARENA_NEW(memory, tracker, 1);
    player->handle = handle;
    player->protracker = !strcmp(keep(memory, openmpt_module_get_metadata(handle, "type")), "mod");
    if (player->protracker)
        openmpt_module_set_render_param(handle, OPENMPT_MODULE_RENDER_STEREOSEPARATION_PERCENT,
                                        AMIGA_SEPARATION);
    return player;
}

void tracker_close(tracker *player) {
    if (player) openmpt_module_destroy(player->handle);
}

bool tracker_knows_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && openmpt_is_extension_supported(dot + 1);
}

bool tracker_is_protracker(const tracker *player) { return player->protracker; }

// libopenmpt's samples depend a little on how many it is asked for, so it is always the same
// number.
static void read_block(tracker *player) {
    size_t read = openmpt_module_read_interleaved_float_stereo(player->handle, MUSIC_RATE,
                                                               BLOCK_FRAMES, player->block);
    memset(player->block + 2 * read, 0, sizeof(float) * 2 * (BLOCK_FRAMES - read));
    player->samples_left = COUNT_OF(player->block);
}

void tracker_render(tracker *player, float gain, float *stereo, int frames) {
    for (size_t i = 0; i < 2 * (size_t)frames; i++) {
        if (!player->samples_left) read_block(player);
        stereo[i] =
            clamp(gain * player->block[COUNT_OF(player->block) - player->samples_left--], -1, 1);
    }
}
