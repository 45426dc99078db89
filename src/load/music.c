#include "load/music.h"

#include "kit/mixer.h"
#include "kit/stretch.h"
#include "load/music_source.h"
#include "load/protracker.h"
#include "load/samples.h"
#include "load/score_read.h"
#include "load/tracker.h"
#include <orrery/maths.h>
#include <string.h>

enum { SCORE_MAX_BYTES = MEBIBYTE, MODULE_MAX_BYTES = 256 * MEBIBYTE, TAIL_SECONDS = 10 };
enum { MOST_SECONDS = 60 * MUSIC_MAX_MINUTES };

struct music {
    arena memory; // Holds this too.
    const char *path;
    uint64_t stamp;
    int holders;
    note_table table; // With no rows, if the music is only sound.
    song_samples samples;

    score_events events; // A score has these two.
    mixer *mixer;

    file_bytes file; // A module has these.
    tracker *module;
    double gain;

    audio_file *audio;

    song_function function;
    int64_t function_frames, next_frame;

    double stretch;
    stretcher *stretcher; // Made with the first samples.
};

static bool open_score(music *song, error *err) {
    char *text = file_read_text(&song->memory, song->path, SCORE_MAX_BYTES, err);
    if (!text || !score_read(&song->memory, text, song->path, &song->events, err)) return false;
    song->table = song->events.table;
    song->mixer = mixer_create(&song->memory, &song->events);
    return true;
}

static bool open_module(music *song, error *err) {
    if (!file_read(&song->memory, song->path, MODULE_MAX_BYTES, &song->file, err)) return false;
    song->module = tracker_open(&song->memory, song->file, song->path, &song->table, err);
    return song->module != NULL;
}

static bool is_recording(const char *path) {
    static const char *const extensions[] = {".wav",  ".flac", ".ogg", ".oga",
                                             ".opus", ".mp3",  ".aif", ".aiff"};
    for (int i = 0; i < COUNT_OF(extensions); i++)
        if (path_has_extension(path, extensions[i])) return true;
    return false;
}

bool music_knows_extension(const char *path) {
    return is_recording(path) || path_has_extension(path, ".score") ||
           tracker_knows_extension(path);
}

static music *create(const char *path) {
    arena memory = {0};
    music *song = ARENA_NEW(&memory, music, 1);
    song->path = arena_string(&memory, path, strlen(path));
    song->stamp = file_stamp(path);
    song->holders = 1;
    song->stretch = song->gain = 1;
    song->memory = memory;
    return song;
}

music *music_open(const char *path, error *err) {
    music *song = create(path);
    if (is_recording(path)) song->audio = audio_file_open(&song->memory, song->path, err);
    if (is_recording(path)                   ? song->audio != NULL
        : path_has_extension(path, ".score") ? open_score(song, err)
                                             : open_module(song, err))
        return song;
    music_close(song);
    return NULL;
}

music *music_from_source(const char *path, audio_source source) {
    music *song = create(path);
    song->audio = audio_file_from(&song->memory, source);
    return song;
}

music *music_from_function(const char *path, song_function function, double seconds) {
    music *song = create(path);
    song->function = function;
    song->function_frames = llround(fmin(seconds, MOST_SECONDS) * MUSIC_RATE);
    return song;
}

void music_stretch(music *song, double factor) {
    if (song->holders == 1) song->stretch = factor; // Or it is shared, and has this one already.
}

bool music_amplify(music *song, double gain) {
    if (song->holders == 1) song->gain = gain; // Likewise.
    return song->module != NULL;
}

music *music_share(music *song, const char *path, double stretch, double gain) {
    if (!song || strcmp(song->path, path) != 0 || song->stamp != file_stamp(path) ||
        song->stretch != stretch || song->gain != gain)
        return NULL;
    song->holders++;
    return song;
}

music *music_reuse(music *earlier, music *fresh) {
    if (!earlier || earlier->function != fresh->function ||
        earlier->function_frames != fresh->function_frames ||
        !music_share(earlier, fresh->path, fresh->stretch, fresh->gain))
        return fresh;
    music_close(fresh);
    return earlier;
}

void music_close(music *song) {
    if (!song || --song->holders) return;
    tracker_close(song->module);
    audio_file_close(song->audio);
    arena memory = song->memory;
    arena_free(&memory);
}

const char *music_path(const music *song) { return song->path; }

const note_table *music_table(const music *song) { return song->table.rows ? &song->table : NULL; }

const score *music_score(const music *song) { return song->events.source; }
const char *music_recording(const music *song) {
    return is_recording(song->path) && song->stretch == 1 ? song->path : NULL;
}

int64_t music_formula_frames(const music *song) { return song->function_frames; }

int64_t music_frames(const music *song) {
    double seconds = song->function ? (double)song->function_frames / MUSIC_RATE
                     : song->audio  ? audio_file_seconds(song->audio)
                                    : song->table.rows[song->table.row_count - 1].seconds;
    return llround(MUSIC_RATE * fmin(seconds * song->stretch, MOST_SECONDS));
}

song_samples *music_samples(music *song) {
    song_samples *samples = &song->samples;
    if (samples->song) return samples;
    samples->song = song;
    samples->frames = music_frames(song) + TAIL_SECONDS * MUSIC_RATE;
    samples->stereo = ARENA_NEW(&song->memory, int16_t, 2 * samples->frames);
    pthread_mutex_init(&samples->making, NULL);
    return samples;
}

static void render_unstretched(void *user, float *stereo, int frames) {
    music *song = user;
    if (song->function)
        formula_render(song->function, song->function_frames, &song->next_frame, stereo, frames);
    else if (song->audio)
        audio_file_render(song->audio, stereo, frames);
    else if (song->module)
        tracker_render(song->module, (float)song->gain, stereo, frames);
    else
        mixer_render(song->mixer, stereo, frames);
}

void music_render(music *song, float *stereo, int frames) {
    if (song->stretch > 1 && !song->stretcher)
        song->stretcher = stretch_create(&song->memory, fourier_fast(&song->memory, STRETCH_WINDOW),
                                         song->stretch, render_unstretched, song);
    if (song->stretcher)
        stretch_render(song->stretcher, stereo, frames);
    else
        render_unstretched(song, stereo, frames);
}

bool music_to_module(const music *song, arena *memory, const uint8_t **bytes, size_t *size,
                     error *err) {
    file_bytes file = song->file;
    if (song->mixer) {
        if (!protracker_assemble(memory, &song->events, song->path, &file, err)) return false;
    } else if (song->module && tracker_is_protracker(song->module)) {
        file.bytes = arena_copy(memory, file.bytes, file.size);
    } else {
        return FAIL_AT(
            err, ((place){song->path, 0}),
            "only a score or a ProTracker module can become a .mod; write a .wav instead");
    }
    *bytes = file.bytes;
    *size = file.size;
    return true;
}
