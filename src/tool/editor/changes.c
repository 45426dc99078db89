#include "tool/editor/changes.h"

#include "load/camera_keys.h"
#include "load/file.h"
#include "load/param_text.h"
#include "load/text_edit.h"
#include "tool/output.h"
#include <string.h>

enum { MAX_TEXT_BYTES = CAMERA_KEYS_MOST_BYTES }; // The larger of the two files that it writes.

typedef LIST(production_row *) row_list;

static row_list rows_labelled(arena *memory, const production *show, const char *label) {
    row_list rows = {0};
    for (production_row *top = show->rows.items; top < show->rows.items + show->rows.count; top++)
        for (int i = -1; i < top->overlays.count; i++) {
            production_row *row = i < 0 ? top : &top->overlays.items[i];
            if (strcmp(row->label, label) == 0) *LIST_PUSH(memory, rows) = row;
        }
    return rows;
}

static row_name name_of(const project *p, const production_row *row) {
    arena scratch = {0};
    row_list rows = rows_labelled(&scratch, &p->show, row->label);
    row_name name = {row->label, 0, rows.count, rows.count > 1 ? row->beats : 0};
    while (name.ordinal < rows.count && rows.items[name.ordinal] != row) name.ordinal++;
    arena_free(&scratch);
    return name;
}

static production_row *row_of(const project *p, row_name name) {
    arena scratch = {0};
    row_list rows = rows_labelled(&scratch, &p->show, name.label);
    production_row *row =
        rows.items && rows.count == name.namesakes ? rows.items[name.ordinal] : NULL;
    if (row && rows.count > 1 && row->beats != name.beats) row = NULL;
    arena_free(&scratch);
    return row;
}

static bool is_about(const change *known, row_name row, const char *key) {
    return known->key && strcmp(known->key, key) == 0 && known->row.ordinal == row.ordinal &&
           known->row.namesakes == row.namesakes && known->row.beats == row.beats &&
           strcmp(known->row.label, row.label) == 0;
}

static change *find_unsaved(const changes *c, row_name row, const char *key) {
    for (int i = 0; i < c->unsaved.count; i++)
        if (is_about(&c->unsaved.items[i], row, key)) return &c->unsaved.items[i];
    return NULL;
}

static void forget(changes *c, change *known) { *known = c->unsaved.items[--c->unsaved.count]; }

typedef struct {
    param_value *value; // NULL if the row or the parameter is gone.
    const char *text;
} slot;

static slot slot_of(changes *c, const project *p, row_name name, const char *key) {
    const production_row *row = row_of(p, name);
    if (!row) return (slot){0};
    bool is_post = strncmp(key, POST_PREFIX, strlen(POST_PREFIX)) == 0;
    const module *owner = is_post ? p->show.post : p->show.scenes.items[row->scene];
    for (int i = 0; i < owner->params.count; i++) {
        if (strcmp(owner->params.items[i].name, key + (is_post ? strlen(POST_PREFIX) : 0)) != 0)
            continue;
        param_value *value = &(is_post ? row->post : row->values)[i];
        return (slot){value, param_text(&c->memory, owner->params.items[i].type, value)};
    }
    return (slot){0};
}

// All three texts must be the changes' own. Gives the value as it would be saved, or NULL.
static const char *apply(changes *c, project *p, row_name row, const char *key, const char *value,
                         error *err) {
    slot was = slot_of(c, p, row, key);
    if (!was.value)
        return error_write(err, (place){0}, "%s has no %s any more", row.label, key), NULL;
    if (!project_set(p, row_of(p, row), key, value, err)) return NULL;
    change *known = find_unsaved(c, row, key);
    if (!known) *(known = LIST_PUSH(&c->memory, c->unsaved)) = (change){row, key, was.text, NULL};
    const char *after = known->after = slot_of(c, p, row, key).text;
    if (strcmp(known->before, after) == 0) {
        was.value->pinned = false;
        forget(c, known);
    }
    return after;
}

static void record(changes *c, change step) {
    c->history.count = c->done;
    change *last = c->done ? &c->history.items[c->done - 1] : NULL;
    if (c->is_open && last && step.key && is_about(last, step.row, step.key))
        last->after = step.after;
    else
        *LIST_PUSH(&c->memory, c->history) = step;
    c->done = c->history.count;
    c->is_open = true;
}

static const char *own(changes *c, const char *text) {
    return arena_format(&c->memory, "%s", text);
}

bool changes_set(changes *c, project *p, production_row *row, const char *key, const char *value,
                 error *err) {
    change step = {.row = name_of(p, row), .key = own(c, key)};
    step.row.label = own(c, row->label);
    step.before = slot_of(c, p, step.row, key).text;
    step.after = apply(c, p, step.row, step.key, own(c, value), err);
    if (step.after) record(c, step);
    return step.after != NULL;
}

void changes_close_step(changes *c) { c->is_open = false; }

bool changes_include(const changes *c, const project *p, const production_row *row,
                     const char *key) {
    return c->unsaved.count && find_unsaved(c, name_of(p, row), key);
}

// ---- Files ----

// As it is on disk; empty if there is none. NULL on failure.
static const char *read_raw(arena *memory, const char *path, error *err) {
    file_bytes file;
    if (!file_stamp(path)) return "";
    if (!file_read(memory, path, MAX_TEXT_BYTES, &file, err)) return NULL;
    if (strlen((char *)file.bytes) == file.size) return (char *)file.bytes;
    error_write(err, (place){path, 0}, "this is not UTF-8 text; save it as that");
    return NULL;
}

static bool write_unless_changed(const project *p, const char *path, uint64_t stamp,
                                 const char *text, error *err) {
    arena scratch = {0};
    bool escapes = stamp && !path_is_inside(&scratch, path, p->folder);
    arena_free(&scratch);
    if (escapes)
        return FAIL_AT(err, ((place){path, 0}),
                       "this leads outside the production's folder; remove it");
    if (file_stamp(path) != stamp)
        return FAIL_AT(err, ((place){path, 0}),
                       "it was changed outside, so nothing was saved; once it loads, save again");
    return output_write(path, text, strlen(text), err);
}

static bool replace_camera_keys(changes *c, const project *p, const char *from, const char *to,
                                error *err) {
    const char *path = path_join(&c->memory, p->folder, CAMERA_KEYS_FILE);
    uint64_t stamp = file_stamp(path);
    const char *now = read_raw(&c->memory, path, err);
    if (now && strcmp(now, from) != 0)
        return FAIL_AT(err, ((place){path, 0}), "it was changed outside since; edit it there");
    return now && write_unless_changed(p, path, stamp, to, err);
}

static bool has_timeline(const project *p, error *err) {
    return p->timeline_path ||
           FAIL(err,
                "a single shader has no timeline to save in; put it in a folder from `orrery new`");
}

bool changes_add_camera_key(changes *c, project *p, double seconds, camera_pose pose, error *err) {
    change step = {
        .before = read_raw(&c->memory, path_join(&c->memory, p->folder, CAMERA_KEYS_FILE), err)};
    if (!has_timeline(p, err) || !step.before) return false;
    step.after = camera_keys_with(&c->memory, step.before, &p->show, seconds, pose);
    if (!replace_camera_keys(c, p, step.before, step.after, err)) return false;
    record(c, step);
    return true;
}

static bool replay(changes *c, project *p, const change *step, bool forward, error *err) {
    const char *from = forward ? step->before : step->after,
               *to = forward ? step->after : step->before;
    c->is_open = false;
    return step->key ? apply(c, p, step->row, step->key, to, err) != NULL
                     : replace_camera_keys(c, p, from, to, err);
}

bool changes_undo(changes *c, project *p, error *err) {
    return c->done ? replay(c, p, &c->history.items[--c->done], false, err)
                   : FAIL(err, "there is nothing to undo");
}

bool changes_redo(changes *c, project *p, error *err) {
    return c->done < c->history.count ? replay(c, p, &c->history.items[c->done++], true, err)
                                      : FAIL(err, "there is nothing to redo");
}

bool changes_save(changes *c, const project *p, error *err) {
    arena scratch = {0};
    const char *text = has_timeline(p, err) ? read_raw(&scratch, p->timeline_path, err) : NULL;
    const char *misfits = "";
    bool is_as_read = text && file_stamp(p->timeline_path) == p->timeline_stamp;
    for (int i = 0; is_as_read && i < c->unsaved.count; i++) {
        const change *next = &c->unsaved.items[i];
        const param_value *value = slot_of(c, p, next->row, next->key).value;
        if (!value || !value->pinned) { // It could not be carried over.
            misfits = arena_format(&scratch, "%s %s %s=%s;", misfits, next->row.label, next->key,
                                   next->after);
            continue;
        }
        int line = row_of(p, next->row)->line;
        text = text_with_line(
            &scratch, text, line,
            line_with_value(&scratch, text_line(&scratch, text, line), next->key, next->after));
    }
    bool ok = text && write_unless_changed(p, p->timeline_path, p->timeline_stamp, text, err);
    if (ok) c->unsaved.count = 0;
    if (ok && *misfits)
        ok = FAIL(err,
                  "not saved, since their rows or ranges were changed outside:%s set them again",
                  misfits);
    arena_free(&scratch);
    return ok;
}

bool changes_carry_over(changes *c, project *p, error *err) {
    bool all_stand = true;
    for (int i = c->unsaved.count - 1; i >= 0; i--) {
        change *known = &c->unsaved.items[i];
        // One whose row is missing waits: the timeline may be only half written.
        const char *in_files = slot_of(c, p, known->row, known->key).text;
        if (in_files && strcmp(in_files, known->before) == 0) {
            all_stand &= project_set(p, row_of(p, known->row), known->key, known->after, err);
        } else if (in_files) {
            if (strcmp(in_files, known->after) != 0)
                all_stand = FAIL(err, "%s's %s is now %s in the files, in place of your unsaved %s",
                                 known->row.label, known->key, in_files, known->after);
            forget(c, known);
        }
    }
    return all_stand;
}
