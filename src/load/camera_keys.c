#include "load/camera_keys.h"

#include "load/file.h"
#include "load/folders.h"
#include "load/instant.h"
#include "load/param_text.h"
#include "load/suggest.h"
#include "load/text_edit.h"
#include <stdlib.h>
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

// A key as its line has it.
typedef struct {
    int row, line;
    camera_key key;
} written_key;

typedef LIST(written_key) written_keys;

static bool read_key(arena *scratch, const row_index *rows, word_list words, place at,
                     written_key *out, error *err) {
    if (words.items[0].key)
        return FAIL_AT(err, at, "a key begins with its time, such as nebula+8b");
    double seconds = 0;
    if (!instant_find(rows, words.items[0].value, at, &seconds, err)) {
        error_append(err, "\nIf the key's row is gone or shorter, delete the key.");
        return false;
    }
    *out = (written_key){production_row_at(rows->show, seconds), .line = at.line};
    out->key.beat = beat_in_row(rows->show, &rows->show->rows.items[out->row], seconds);
    return parse_pose(scratch, words, at, &out->key.pose, err);
}

static int by_time(const void *first, const void *second) {
    const written_key *a = first, *b = second;
    return a->row != b->row ? a->row - b->row
                            : (a->key.beat > b->key.beat) - (a->key.beat < b->key.beat);
}

static bool give_to_rows(arena *memory, written_keys keys, const char *file, production *show,
                         error *err) {
    if (keys.count) qsort(keys.items, (size_t)keys.count, sizeof *keys.items, by_time);
    for (int i = 0; i < keys.count; i++) {
        const written_key *next = &keys.items[i];
        production_row *row = &show->rows.items[next->row];
        if (row->camera_keys.count == MOST_KEYS_IN_A_ROW)
            return FAIL_AT(err, ((place){file, next->line}),
                           "%s is over the limit of %d keys; split the row", row->label,
                           MOST_KEYS_IN_A_ROW);
        if (i > 0 && next[-1].row == next->row &&
            next->key.beat - next[-1].key.beat < SAME_INSTANT_BEATS)
            return FAIL_AT(err, ((place){file, max_int(next[-1].line, next->line)}),
                           "line %d has a key at this time too; remove one of them",
                           min_int(next[-1].line, next->line));
        *LIST_PUSH(memory, row->camera_keys) = next->key;
    }
    return true;
}

bool camera_keys_parse(arena *memory, char *text, const char *file, production *show, error *err) {
    arena scratch = {0};
    row_index rows = row_index_of(&scratch, show);
    written_keys keys = {0};
    place at = {file, 1};
    bool ok = true;
    for (const char *line; ok && (line = line_next(&text)); at.line++) {
        word_list words;
        ok = words_split(&scratch, line, at, &words, err) &&
             (!words.count || read_key(&scratch, &rows, words, at, LIST_PUSH(&scratch, keys), err));
    }
    ok = ok && give_to_rows(memory, keys, file, show, err);
    arena_free(&scratch);
    return ok;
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

// The number of the line that has a key at this time, or else of the one after the last.
static int line_of_key(const char *text, const production *show, double seconds) {
    arena scratch = {0};
    row_index rows = row_index_of(&scratch, show);
    char *rest = text_tidy(arena_format(&scratch, "%s", text));
    int number = 1;
    for (const char *line; (line = line_next(&rest)); number++) {
        word_list words;
        double then = 0;
        error ignored;
        if (words_split(&scratch, line, (place){0}, &words, &ignored) && words.count &&
            instant_find(&rows, words.items[0].value, (place){0}, &then, &ignored) &&
            production_row_at(show, then) == production_row_at(show, seconds) &&
            fabs(sync_beat_at(&show->sync, then) - sync_beat_at(&show->sync, seconds)) <
                2 * SAME_INSTANT_BEATS)
            break;
    }
    arena_free(&scratch);
    return number;
}

const char *camera_keys_with(arena *memory, const char *text, const production *show,
                             double seconds, camera_pose pose) {
    seconds = fmin(seconds, show->duration);
    const char *key =
        arena_format(memory, "%s eye=%s target=%s up=%s fov=%.4g", time_text(memory, show, seconds),
                     vector_text(memory, pose.eye), vector_text(memory, pose.target),
                     vector_text(memory, pose.up), glm_deg(2 * atanf(1 / pose.focal)));
    if (!*text) text = "# When, and where the camera is then. F6 in `orrery edit` adds a line.\n";
    return text_with_line(memory, text, line_of_key(text, show, seconds), key);
}
