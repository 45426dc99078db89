#include "tool/editor/rocket.h"

#include "load/track_files.h"
#include "tool/output.h"
#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define OUR_GREETING "hello, synctracker!"
#define THEIR_GREETING "hello, demo!"

enum { SET_KEY, DELETE_KEY, GET_TRACK, SET_ROW, PAUSE, SAVE_TRACKS, COMMANDS };
enum { LONGEST_COMMAND = 14, MOST_COMMANDS_A_POLL = 100000 };

typedef struct {
    const char *name;
    key_list keys;
    bool is_editors; // The editor has sent it a key, on this connection or an earlier one,
    bool is_current; // and on this one.
    bool backed_up;
} linked_track;

struct rocket {
    arena memory;
    stream *line;
    bool extras, greeted, welcomed;
    LIST(linked_track) tracks; // A track's number is its place here.
    int asked;                 // How many of them this connection has been asked for.
    int keys;                  // In all of them.
    bool has_overflowed;
    production *show;

    uint8_t command[LONGEST_COMMAND]; // As much of the next as has come.
    size_t received;
    int row; // As the editor has these two.
    bool paused;
    bool knows_pause; // Not until the editor has said.
};

rocket *rocket_over(stream *line, bool extras) {
    arena memory = {0};
    rocket *r = ARENA_NEW(&memory, rocket, 1);
    *r = (rocket){.memory = memory, .line = line, .extras = extras};
    return r;
}

rocket *rocket_open(const char *address, bool extras, error *err) {
    stream *line = stream_open(address, err);
    return line ? rocket_over(line, extras) : NULL;
}

void rocket_close(rocket *r) {
    if (!r) return;
    stream_close(r->line);
    arena_free(&r->memory);
}

bool rocket_is_connected(const rocket *r) { return r->welcomed; }

static linked_track *find_track(const rocket *r, const char *name) {
    for (int i = 0; i < r->tracks.count; i++)
        if (strcmp(r->tracks.items[i].name, name) == 0) return &r->tracks.items[i];
    return NULL;
}

void rocket_attach(rocket *r, production *show) {
    r->show = show;
    arena scratch = {0};
    const char **names = ARENA_NEW(&scratch, const char *, r->tracks.count);
    for (int i = 0; i < r->tracks.count; i++) names[i] = r->tracks.items[i].name;
    name_index known = name_index_of(&scratch, names, r->tracks.count);
    for (int i = 0; i < show->tracks.count; i++) {
        param_track *track = &show->tracks.items[i];
        int found = name_index_find(&known, track->name);
        if (found < 0 || strcmp(names[found], track->name) != 0)
            LIST_PUSH(&r->memory, r->tracks)->name = arena_format(&r->memory, "%s", track->name);
        else if (r->tracks.items[found].is_editors)
            track->keys = r->tracks.items[found].keys;
    }
    arena_free(&scratch);
}

static void send_command(rocket *r, uint8_t opcode, const uint32_t *words, int count) {
    stream_send(r->line, &opcode, 1);
    for (int i = 0; i < count; i++) stream_send(r->line, &(uint32_t){htonl(words[i])}, 4);
}

static uint32_t word_at(const rocket *r, int offset) {
    uint32_t big;
    memcpy(&big, r->command + offset, sizeof big);
    return ntohl(big);
}

// While `r->keys` leaves this track out.
static bool has_room(rocket *r, const linked_track *track) {
    if (r->keys + track->keys.count < TRACKS_MOST_KEYS) return true;
    if (!r->has_overflowed)
        fprintf(stderr, "Note: in Rocket, " TRACKS_TOO_MANY_KEYS ".\n", TRACKS_MOST_KEYS);
    r->has_overflowed = true;
    return false;
}

static bool obey_key(rocket *r) {
    if (word_at(r, 1) >= (uint32_t)r->asked) return false;
    linked_track *track = &r->tracks.items[word_at(r, 1)];
    track_key key = {(int)word_at(r, 5), 0, r->command[13]};
    memcpy(&key.value, &(uint32_t){word_at(r, 9)}, sizeof key.value);
    bool sets = r->command[0] == SET_KEY;
    if (sets && key.mode >= TRACK_MODES) return false;
    if (sets ? !isfinite(key.value) : !track->is_current) return true;

    r->keys -= track->keys.count;
    if (!track->is_current) track->keys.count = 0;
    track->is_current = track->is_editors = true;
    track_delete_key(&track->keys, key.row);
    if (sets && has_room(r, track)) track_set_key(&r->memory, &track->keys, key);
    r->keys += track->keys.count;
    return true;
}

// False if it is nonsense.
static bool obey(rocket *r, rocket_news *news) {
    if (!r->welcomed) return r->welcomed = memcmp(r->command, THEIR_GREETING, r->received) == 0;
    switch (r->command[0]) {
    case SET_KEY:
    case DELETE_KEY: return news->keys_changed = true, obey_key(r);
    case SET_ROW: return news->row = r->row = (int)word_at(r, 1), news->seeks = true;
    case PAUSE:
        r->knows_pause = true;
        return news->paused = r->paused = r->command[1], news->sets_pause = true;
    case SAVE_TRACKS: return news->exports = true;
    default: return false;
    }
}

static size_t command_size(const rocket *r) {
    static const size_t sizes[COMMANDS] = {14, 9, 1, 5, 2, 1};
    if (!r->welcomed) return strlen(THEIR_GREETING);
    return r->received && r->command[0] < COMMANDS ? sizes[r->command[0]] : 1;
}

static void start_afresh(rocket *r) {
    r->greeted = r->welcomed = r->knows_pause = false;
    r->received = 0;
    r->asked = 0;
    for (int i = 0; i < r->tracks.count; i++) r->tracks.items[i].is_current = false;
}

rocket_news rocket_poll(rocket *r) {
    rocket_news news = {0};
    if (!stream_poll(r->line)) return start_afresh(r), news;
    if (!r->greeted) stream_send(r->line, OUR_GREETING, strlen(OUR_GREETING));
    r->greeted = true;

    for (int i = 0; i < MOST_COMMANDS_A_POLL; i++) {
        size_t more =
            stream_receive(r->line, r->command + r->received, command_size(r) - r->received);
        r->received += more;
        if (!more) break;
        if (r->received < command_size(r)) continue;
        if (!obey(r, &news)) stream_hang_up(r->line);
        r->received = 0;
    }
    for (; r->welcomed && r->asked < r->tracks.count; r->asked++) {
        const char *name = r->tracks.items[r->asked].name;
        send_command(r, GET_TRACK, &(uint32_t){(uint32_t)strlen(name)}, 1);
        stream_send(r->line, name, strlen(name));
    }
    if (news.keys_changed) rocket_attach(r, r->show);
    stream_flush(r->line);
    return news;
}

void rocket_report(rocket *r, int row, bool paused) {
    if (!r->welcomed) return;
    if (row != r->row) send_command(r, SET_ROW, &(uint32_t){(uint32_t)row}, 1);
    if (paused != r->paused && r->extras && r->knows_pause)
        send_command(r, PAUSE, NULL, 0); // With no flag, it toggles.
    r->row = row;
    r->paused = paused;
}

void rocket_offer_key(rocket *r, const char *track, int row, float value) {
    const linked_track *linked = find_track(r, track);
    if (!r->welcomed || !r->extras || !linked) return;
    uint32_t words[3] = {(uint32_t)(linked - r->tracks.items), (uint32_t)row};
    memcpy(&words[2], &value, sizeof value);
    send_command(r, SET_KEY, words, COUNT_OF(words));
    stream_send(r->line, &(uint8_t){TRACK_LINEAR}, 1);
}

// A link in sync/, or sync/ itself, might lead anywhere.
static bool write_inside(arena *scratch, const char *folder, const char *path, file_bytes file,
                         error *err) {
    if (!path_is_inside(scratch, file_stamp(path) ? path : path_folder(scratch, path), folder))
        return FAIL_AT(err, ((place){path, 0}),
                       "this is not a place in the production's folder; make " TRACKS_FOLDER
                       "/ a plain folder of plain files");
    return output_write(path, file.bytes, file.size, err);
}

bool rocket_export(rocket *r, const char *folder, error *err) {
    if (r->has_overflowed) // So some are missing.
        return FAIL(err, TRACKS_TOO_MANY_KEYS ", and start Orrery again", TRACKS_MOST_KEYS);
    arena scratch = {0};
    const char *tracks_folder = path_join(&scratch, folder, TRACKS_FOLDER);
    bool ok = true;
    for (linked_track *track = r->tracks.items; ok && track < r->tracks.items + r->tracks.count;
         track++) {
        if (!track->is_editors) continue;
        mkdir(tracks_folder, 0777);
        const char *path =
            path_join(&scratch, tracks_folder, track_file_name(&scratch, track->name));
        file_bytes newer = track_file_bytes(&scratch, &track->keys), older = {0};
        if (path_is_inside(&scratch, path, folder) &&
            !file_read(&scratch, path, TRACKS_MOST_FILE_BYTES, &older, err))
            ok = false;
        if (older.bytes && older.size == newer.size &&
            memcmp(older.bytes, newer.bytes, newer.size) == 0)
            continue;
        if (ok && older.size && !track->backed_up)
            ok = write_inside(&scratch, folder, arena_format(&scratch, "%s.old", path), older, err);
        track->backed_up |= ok;
        ok = ok && write_inside(&scratch, folder, path, newer, err);
    }
    arena_free(&scratch);
    return ok;
}
