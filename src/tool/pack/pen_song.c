#include "tool/pack/pen.h"

#include "kit/stand_in_beat.h"
#include "load/file.h"
#include "load/music_source.h"
#include "load/samples.h"
#include "tool/progress.h"
#include <sndfile.h>
#include <stdio.h>
#include <sys/stat.h>

#define VORBIS_QUALITY 0.5 // About 160 kbit/s.

static void write_score(data_pen *pen, const score *s) {
    const float settings[] = {s->tempo,       s->rows_per_beat, s->gain,
                              s->reverb_time, s->echo_beats,    s->echo_feedback};
    for (int i = 0; i < COUNT_OF(settings); i++) pen_float(pen, settings[i]);
    PEN_TABLE(pen, INSTRUMENT_LAYOUT, s->instruments, s->instrument_count);
    PEN_TABLE(pen, ENTRY_LAYOUT, s->order, s->order_count);

    const score_pattern *end = s->patterns + s->pattern_count;
    LIST(score_step) steps = {0};
    for (const score_pattern *pattern = s->patterns; pattern < end; pattern++)
        for (int i = 0; i < pattern->line_count; i++)
            for (int k = 0; k < pattern->lines[i].step_count; k++)
                *LIST_PUSH(pen->memory, steps) = pattern->lines[i].steps[k];
    pen_number(pen, s->pattern_count);
    PEN_TABLE(pen, STEP_LAYOUT, steps.items, steps.count);
    for (const score_pattern *pattern = s->patterns; pattern < end; pattern++) {
        pen_number(pen, pattern->rows);
        pen_number(pen, pattern->line_count);
        for (int i = 0; i < pattern->line_count; i++) {
            pen_number(pen, pattern->lines[i].channel);
            pen_number(pen, pattern->lines[i].instrument);
            pen_number(pen, pattern->lines[i].step_count);
        }
    }
}

// libsndfile gives a stream a random serial number, and the same input must give the same bytes.
// The page's layout and checksum are RFC 3533's.
static void clear_serial_numbers(uint8_t *ogg, size_t size) {
    enum { SERIAL = 14, CHECKSUM = 22, SEGMENTS = 26, POLYNOMIAL = 0x04C11DB7 };
    for (size_t at = 0, length = 0; at + SEGMENTS < size; at += length) {
        uint8_t *page = ogg + at;
        length = SEGMENTS + 1U + page[SEGMENTS];
        for (int i = 1; i <= page[SEGMENTS]; i++) length += page[SEGMENTS + i];
        for (int i = 0; i < 4; i++) page[SERIAL + i] = page[CHECKSUM + i] = 0;
        uint32_t crc = 0;
        for (size_t i = 0; i < length; i++) {
            crc ^= (uint32_t)page[i] << 24;
            for (int bit = 0; bit < 8; bit++) crc = crc << 1 ^ (crc >> 31 ? POLYNOMIAL : 0);
        }
        for (int i = 0; i < 4; i++) page[CHECKSUM + i] = (uint8_t)(crc >> 8 * i);
    }
}

static bool encode(FILE *file, song_samples *samples, int64_t frames) {
    enum { BLOCK_FRAMES = 4096 };
    SF_INFO format = {
        .samplerate = MUSIC_RATE, .channels = 2, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    SNDFILE *sound = sf_open_fd(fileno(file), SFM_WRITE, &format, SF_FALSE);
    if (!sound) return false;
    sf_command(sound, SFC_SET_VBR_ENCODING_QUALITY, &(double){VORBIS_QUALITY}, sizeof(double));
    progress_meter meter = progress_begin("Encoding the music", NULL, (double)frames);
    bool ok = true;
    for (int64_t at = 0; at < frames && ok; at += BLOCK_FRAMES) {
        int64_t count = frames - at < BLOCK_FRAMES ? frames - at : BLOCK_FRAMES;
        samples_make(samples, at + count);
        ok = sf_writef_short(sound, samples->stereo + 2 * at, count) == count;
        progress_tell(&meter, (double)at);
    }
    progress_end(&meter);
    return sf_close(sound) == 0 && ok;
}

// Writes the user's own file instead, if a release can play that and it is under `size` bytes.
static bool write_original(data_pen *pen, size_t size) {
    const char *path = music_recording(pen->found->opened->song);
    SF_INFO info = {0};
    SNDFILE *sound = pen->takes_originals && path ? sf_open(path, SFM_READ, &info) : NULL;
    if (sound) sf_close(sound);
    file_bytes file;
    error too_large;
    if (info.format != (SF_FORMAT_OGG | SF_FORMAT_VORBIS) || info.channels > 2 ||
        info.samplerate > MUSIC_RATE || !file_read(pen->memory, path, size, &file, &too_large))
        return false;
    if (info.samplerate != MUSIC_RATE) pen->details |= DETAIL_RESAMPLING;
    pen_bytes(pen, file.bytes, file.size);
    return true;
}

static bool write_vorbis(data_pen *pen, song_samples *samples, int64_t frames, error *err) {
    FILE *file = tmpfile();
    struct stat info;
    bool ok = file && encode(file, samples, frames) && fstat(fileno(file), &info) == 0;
    if (ok && !write_original(pen, (size_t)info.st_size)) {
        size_t size = (size_t)info.st_size;
        uint8_t *ogg = arena_alloc(pen->memory, size);
        rewind(file);
        ok = fread(ogg, 1, size, file) == size;
        clear_serial_numbers(ogg, size);
        pen_bytes(pen, ogg, size);
    }
    if (file) fclose(file);
    return ok || FAIL(err, "cannot encode the music as Vorbis; make room in /tmp");
}

bool pen_song(data_pen *pen, error *err) {
    const survey *found = pen->found;
    const project *p = found->opened;
    const note_table *table = p->show.sync.table;
    song_samples *samples = p->song ? music_samples(p->song) : NULL;
    // What would sound after the end is left out.
    int64_t frames =
        samples ? llround(fmin((double)samples->frames, (p->show.duration + 1) * MUSIC_RATE)) : 0;

    pen_mark(pen, "music", NULL);
    pen_number(pen, (double)(p->stand_in ? STAND_IN_FRAMES : frames));
    if (survey_has(found, FEATURE_STRETCH)) pen_number(pen, p->stretch);
    if (survey_has(found, FEATURE_SONG_IN_C))
        pen_number(pen, (double)music_formula_frames(p->song));
    if (survey_has(found, FEATURE_VORBIS) && samples && !write_vorbis(pen, samples, frames, err))
        return false;
    if (survey_has(found, FEATURE_SCORE)) {
        write_score(pen, music_score(p->song));
    } else {
        PEN_TABLE(pen, MUSIC_ROW_LAYOUT, table->rows, table->row_count);
        PEN_TABLE(pen, NOTE_LAYOUT, table->notes, table->note_count);
        pen_number(pen, table->channel_count);
    }
    pen_number(pen, table->instrument_count);
    for (int i = 0; i < table->instrument_count; i++) pen_text(pen, table->instruments[i]);
    return true;
}
