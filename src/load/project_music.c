// Opens a timeline's music, and makes the map between beats and seconds.
#include "load/project_parts.h"

#include "load/file.h"

enum { DEFAULT_BPM = 120, SLOWEST_BPM = 1, FASTEST_BPM = 1000, LONGEST_STRETCH = 100 };
enum { MOST_GAIN = 16 };

static const note_table *steady_beat(arena *memory, double bpm) {
    music_row *rows = ARENA_NEW(memory, music_row, 2);
    rows[1] = (music_row){60 / bpm, 1};
    return arena_copy(memory, &(note_table){.rows = rows, .row_count = 2}, sizeof(note_table));
}

static bool is_in_c(const timeline *written) {
    return written->music.value && path_has_extension(written->music.value, ".c");
}

static const char *music_file(project *p, const timeline *written, error *err) {
    const timeline_setting *file = &written->music;
    return folder_file(&p->memory, p->folder, file->value, "the music", file->at, err);
}

bool project_music(project *p, const timeline *written, error *err) {
    const timeline_setting *file = &written->music, *tempo = &written->bpm;
    double bpm = DEFAULT_BPM, gain = 1;
    p->stretch = 1;
    if (!timeline_number(tempo, "bpm", SLOWEST_BPM, FASTEST_BPM, &bpm, err) ||
        !timeline_number(&written->gain, "gain", 0, MOST_GAIN, &gain, err) ||
        !timeline_number(&written->stretch, "stretch", 1, LONGEST_STRETCH, &p->stretch, err))
        return false;
    if (written->stretch.value && !file->value)
        return FAIL_AT(err, written->stretch.at, "there is no music to stretch; add music = FILE");
    if (file->value && !is_in_c(written)) {
        const char *path = music_file(p, written, err);
        p->song = path ? music_share(p->options.song, path, p->stretch, gain) : NULL;
        if (path && !p->song) p->song = music_open(path, err);
        if (!p->song) return false;
        music_stretch(p->song, p->stretch);
    }
    if (written->gain.value && !(p->song && music_amplify(p->song, gain)))
        return FAIL_AT(err, written->gain.at,
                       "gain is for a tracker module; set the level in the music itself");
    if (!project_lone_music(p, err)) return false;
    const note_table *table = p->song ? music_table(p->song) : NULL;
    if (!table) table = steady_beat(&p->memory, bpm);
    p->show.sync = sync_map_from(&p->memory, note_table_slowed(&p->memory, table, p->stretch));

    // A scan finds a module's rows to 2 ms, so its tempo is known only roughly.
    double opening = 60 * p->stretch / sync_seconds_at(&p->show.sync, 1);
    if (tempo->value && fabs(opening / bpm - 1) > 0.01)
        return FAIL_AT(err, tempo->at,
                       "bpm is %s, but %s starts at %.0f and sets the tempo; change "
                       "it there, and remove this line",
                       tempo->value, file->value, opening);
    return true;
}

bool project_music_in_c(project *p, const timeline *written, error *err) {
    if (!is_in_c(written)) return true;
    const char *path = music_file(p, written, err);
    const void *function =
        path ? project_symbol(p, "song_sample", "the music", written->music.at, err) : NULL;
    if (path && !function && p->library)
        error_write(err, written->music.at,
                    "%s has no music; define vec2s song_sample(int64_t frame)",
                    written->music.value);
    if (!function) return false;
    p->song = music_from_function(path, (song_function)function, p->show.duration / p->stretch);
    music_stretch(p->song, p->stretch);
    p->song = music_reuse(p->options.song, p->song);
    return true;
}
