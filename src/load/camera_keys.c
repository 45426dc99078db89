#include "load/camera_keys.h"

#include "load/folders.h"
#include "load/instant.h"
#include "load/param_text.h"
#include "load/suggest.h"
#include "load/text_edit.h"
#include <string.h>

#define SAME_INSTANT_BEATS 0.002

enum { EYE, TARGET, UP, FOV, FIELDS, MOST_KEYS_IN_A_ROW = 10000 };

static bool parse_pose(arena *memory, word_list words, place at, camera_pose *pose, error *err) {
    static const char *const names[FIELDS] = {"eye", "target", "up", "fov"};
    param_value values[FIELDS] = {[UP].numbers = {0, 1, 0}, [FOV].numbers = {58}};
    bool given[FIELDS] = {0};
    for (const word *next = words.items + 1; next < words.items + words.count; next++) {
        int field = next->key ? name_find(names, FIELDS, next->key) : -1;
        if (field < 0) {
            error_write(err, at, "a key has no \"%s\"", next->key ? next->key : next->value);
            error_suggest(err, next->key ? next->key : next->value, names, FIELDS);
            return false;
        }
        param_desc desc = {.name = names[field], .type = PARAM_VEC3, .min = -1e9f, .max = 1e9f};
        if (field == FOV) desc = (param_desc){.name = "fov", .min = 1, .max = 170};
        if (!param_parse(memory, &desc, next->value, at, &values[field], err)) return false;
        given[field] = true;
    }
    *pose = (camera_pose){.focal = 1 / tanf(glm_rad(values[FOV].numbers[0]) / 2)};
    vec3s *vectors[] = {&pose->eye, &pose->target, &pose->up};
    for (int i = EYE; i <= UP; i++) memcpy(vectors[i], values[i].numbers, sizeof(vec3s));
    return (given[EYE] && given[TARGET] && glms_vec3_distance(pose->eye, pose->target) > 0) ||
           FAIL_AT(err, at, "a key needs two different places; write eye=0,1,4 target=0,0,0");
}

static float beat_in_row(const production *show, const production_row *row, double seconds) {
    return (float)(sync_beat_at(&show->sync, seconds) - row->start_beat);
}

static bool add_key(arena *memory, production_row *row, camera_key key, place at, error *err) {
    if (row->camera_keys.count == MOST_KEYS_IN_A_ROW)
        return FAIL_AT(err, at, "%s is over the limit of %d keys", row->label, MOST_KEYS_IN_A_ROW);
    camera_key *slot = LIST_PUSH(memory, row->camera_keys);
    for (; slot > row->camera_keys.items && slot[-1].beat > key.beat - SAME_INSTANT_BEATS; slot--) {
        if (slot[-1].beat < key.beat + SAME_INSTANT_BEATS)
            return FAIL_AT(err, at, "an earlier line has a key at this time; remove one of them");
        *slot = slot[-1];
    }
    *slot = key;
    return true;
}

bool camera_keys_parse(arena *memory, char *text, const char *file, production *show, error *err) {
    place at = {file, 0};
    for (const char *line = line_next(&text); line; line = line_next(&text)) {
        at.line++;
        word_list words;
        if (!words_split(memory, line, at, &words, err)) return false;
        if (!words.count) continue;
        if (words.items[0].key)
            return FAIL_AT(err, at, "a key begins with its time, such as nebula+8b");
        double seconds = 0;
        camera_key key;
        const char *where = arena_format(memory, "%s:%d", file, at.line);
        if (!instant_parse(show, words.items[0].value, where, &seconds, err)) {
            error_append(err, "\nIf the key's row is gone or shorter, delete the key.");
            return false;
        }
        if (!parse_pose(memory, words, at, &key.pose, err)) return false;
        production_row *row = &show->rows.items[production_row_at(show, seconds)];
        key.beat = beat_in_row(show, row, seconds);
        if (!add_key(memory, row, key, at, err)) return false;
    }
    return true;
}

// By its row's name where that means this row, so that the key moves with the row.
static const char *time_text(arena *memory, const production *show, double seconds) {
    const production_row *row = &show->rows.items[production_row_at(show, seconds)];
    double beat = floor(1000 * fmaxf(beat_in_row(show, row, seconds), 0) + 0.01) / 1000;
    const char *named = arena_format(memory, "%s+%.10gb", row->label, beat);
    double read_back = 0;
    if (instant_parse(show, named, "", &read_back, &(error){0}) &&
        row == &show->rows.items[production_row_at(show, read_back)])
        return word_text(memory, named);
    return arena_format(memory, "%.10gb", row->start_beat + beat);
}

static const char *vector_text(arena *memory, vec3s v) {
    return param_text(memory, PARAM_VEC3, &(param_value){.numbers = {v.x, v.y, v.z}});
}

const char *camera_keys_with(arena *memory, const char *text, const production *show,
                             double seconds, camera_pose pose) {
    seconds = fmin(seconds, show->duration);
    const char *key =
        arena_format(memory, "%s eye=%s target=%s up=%s fov=%.4g", time_text(memory, show, seconds),
                     vector_text(memory, pose.eye), vector_text(memory, pose.target),
                     vector_text(memory, pose.up), glm_deg(2 * atanf(1 / pose.focal)));
    if (!*text) text = "# When, and where the camera is then. F6 in `orrery edit` adds a line.\n";
    int number = 1;
    for (const char *line; (line = text_line(memory, text, number)) != NULL; number++) {
        word_list words;
        double then = 0;
        error ignored;
        if (words_split(memory, line, (place){0}, &words, &ignored) && words.count &&
            instant_parse(show, words.items[0].value, "", &then, &ignored) &&
            production_row_at(show, then) == production_row_at(show, seconds) &&
            fabs(sync_beat_at(&show->sync, then) - sync_beat_at(&show->sync, seconds)) <
                2 * SAME_INSTANT_BEATS)
            break;
    }
    return text_with_line(memory, text, number, key);
}
