// The values of a row's parameters. Later wins: the initial value, the timeline, then --set.
#include "load/project_parts.h"

#include "load/file.h"
#include "load/image.h"
#include "load/param_text.h"
#include "load/suggest.h"
#include <string.h>
#include <strings.h>

enum { MOST_NOTICES = 100, MOST_PICTURE_BYTES = 1024 * MEBIBYTE };

bool project_count_picture(project *p, size_t bytes, place at, error *err) {
    p->picture_bytes += bytes;
    return p->picture_bytes <= MOST_PICTURE_BYTES ||
           FAIL_AT(err, at,
                   "the production's pictures are over the limit of %d MiB, at four bytes a pixel; "
                   "use fewer or smaller ones",
                   MOST_PICTURE_BYTES / MEBIBYTE);
}

static bool link_image(project *p, param_value *value, place at, error *err) {
    if (!*value->text) return true;
    const char *path = folder_file(&p->memory, p->folder, value->text, "the image", at, err);
    if (!path) return false;
    for (int i = 0; i < p->images.count && !value->image; i++)
        if (strcmp(p->images.items[i].path, path) == 0) value->image = p->images.items[i].image;
    // So that a bake which read the image is made again when the file is saved.
    uint64_t stamp = file_stamp(path);
    value->numbers[0] = (float)(stamp & 0xFFFFFF);
    value->numbers[1] = (float)(stamp >> 40);
    if (value->image) return true;
    param_image *image = ARENA_NEW(&p->memory, param_image, 1);
    *LIST_PUSH(&p->memory, p->images) = (project_image){path, image};
    value->image = image;
    return image_read(&p->memory, path, image, err) &&
           project_count_picture(p, 4 * (size_t)image->width * (size_t)image->height, at, err);
}

static bool link_notes(project *p, param_value *value, place at, error *err) {
    const note_table *table = p->show.sync.table;
    arena scratch = {0};
    // In the order of the sync map's tracks.
    name_list names = {0};
    for (int i = 0; i < table->instrument_count; i++)
        *LIST_PUSH(&scratch, names) = table->instruments[i];
    for (int i = 0; i < table->instrument_count; i++)
        *LIST_PUSH(&scratch, names) = arena_format(&scratch, "instrument%d", i + 1);
    for (int i = 0; i < table->channel_count; i++)
        *LIST_PUSH(&scratch, names) = arena_format(&scratch, "channel%d", i + 1);
    *LIST_PUSH(&scratch, names) = "beat";

    int found = *value->text ? name_find(names.items, names.count, value->text) : -1;
    int track = found == names.count - 1 ? TRACK_BEAT : found;
    value->numbers[0] = (float)(found < 0 ? TRACK_SILENT : track);
    bool ok = found >= 0 || !*value->text;
    if (!ok) {
        error_write(err, at, "the music has no instrument or channel \"%s\"", value->text);
        error_suggest(err, value->text, names.items, names.count);
    }
    arena_free(&scratch);
    return ok;
}

bool project_takes_notices(const project *p) { return p->notices.count <= MOST_NOTICES; }

void project_notice(project *p, const char *text) {
    if (!project_takes_notices(p) || name_find(p->notices.items, p->notices.count, text) >= 0)
        return;
    if (p->notices.count == MOST_NOTICES) text = "more notes are left out";
    *LIST_PUSH(&p->memory, p->notices) = arena_format(&p->memory, "%s", text);
}

bool project_link_values(project *p, const module *owner, param_value *values, place at,
                         error *err) {
    for (int i = 0; i < owner->params.count; i++) {
        const param_desc *param = &owner->params.items[i];
        if (values[i].text != param->initial.text) continue;
        if (param->type == PARAM_IMAGE && !link_image(p, &values[i], at, err)) return false;
        // A scene still plays to music that lacks the instrument that it was written for.
        error ignored;
        if (param->type == PARAM_NOTES && !link_notes(p, &values[i], at, &ignored))
            project_notice(
                p,
                arena_format(&p->memory,
                             "the music has no instrument \"%s\", so %s.%s is silent; set %s= to "
                             "an instrument, to channel1 or to beat",
                             values[i].text, owner->source.name, param->name, param->name));
    }
    return true;
}

// A setting from no line of a file is the user's own, and is pinned.
static bool set_value(project *p, const module *owner, param_value *values, word setting, place at,
                      error *err) {
    arena scratch = {0};
    const char **names = ARENA_NEW(&scratch, const char *, owner->params.count);
    for (int i = 0; i < owner->params.count; i++) names[i] = owner->params.items[i].name;
    int found = name_find(names, owner->params.count, setting.key);
    if (found < 0) {
        error_write(err, at, "%s has no parameter \"%s\"", owner->source.name, setting.key);
        error_suggest(err, setting.key, names, owner->params.count);
    }
    arena_free(&scratch);
    if (found < 0) return false;

    const param_desc *param = &owner->params.items[found];
    param_value value;
    if (!param_parse(&p->memory, param, setting.value, at, &value, err) ||
        (param->type == PARAM_IMAGE && !link_image(p, &value, at, err)) ||
        (param->type == PARAM_NOTES && !link_notes(p, &value, at, err)))
        return false;
    value.pinned = at.line == 0;
    values[found] = value;
    return true;
}

static bool set_in_row(project *p, production_row *row, word setting, place at, error *err) {
    if (strncasecmp(setting.key, POST_PREFIX, strlen(POST_PREFIX)) != 0)
        return set_value(p, p->show.scenes.items[row->scene], row->values, setting, at, err);
    setting.key += strlen(POST_PREFIX);
    return set_value(p, p->show.post, row->post, setting, at, err);
}

bool project_set(project *p, production_row *row, const char *key, const char *value, error *err) {
    return set_in_row(p, row, (word){.key = key, .value = value}, (place){0}, err);
}

// The key and value of `owner.key=value`, if it is for that owner.
static bool override_for(project *p, const char *text, const char *owner, word *setting) {
    size_t length = strlen(owner);
    if (strncasecmp(text, owner, length) != 0 || text[length] != '.' || !strchr(text + length, '='))
        return false;
    const char *key = text + length + 1, *sign = strchr(key, '=');
    *setting =
        (word){.key = arena_string(&p->memory, key, (size_t)(sign - key)), .value = sign + 1};
    return true;
}

static param_value *initial_values(project *p, const module *owner) {
    return arena_copy(&p->memory, owner->initial,
                      sizeof(param_value) * (size_t)owner->params.count);
}

bool project_row_values(project *p, const timeline_row *written, const name_list *overrides,
                        production_row *row, error *err) {
    const module *scene = p->show.scenes.items[row->scene], *post = p->show.post;
    row->values = initial_values(p, scene);
    row->post = initial_values(p, post);
    bool ok = true;
    for (int i = 0; i < written->params.count && ok; i++) {
        word setting = written->params.items[i];
        if (written->overlay && strncasecmp(setting.key, POST_PREFIX, strlen(POST_PREFIX)) == 0)
            return FAIL_AT(err, written->at, "a + row cannot set %s; set it on the row above",
                           setting.key);
        ok = set_in_row(p, row, setting, written->at, err);
    }
    place command_line = {"--set", 0};
    for (int i = 0; i < overrides->count && ok; i++) {
        const char *text = overrides->items[i];
        word setting;
        if (override_for(p, text, "post", &setting))
            ok = set_value(p, post, row->post, setting, command_line, err);
        else if (override_for(p, text, scene->source.name, &setting) ||
                 override_for(p, text, row->label, &setting))
            ok = set_value(p, scene, row->values, setting, command_line, err);
    }
    return ok && project_link_values(p, scene, row->values, written->at, err);
}

bool project_check_overrides(project *p, const timeline *written, const name_list *overrides,
                             error *err) {
    name_list owners = {0};
    *LIST_PUSH(&p->memory, owners) = "post";
    for (int i = 0; i < p->show.scenes.count; i++)
        *LIST_PUSH(&p->memory, owners) = p->show.scenes.items[i]->source.name;
    for (int i = 0; i < written->rows.count; i++)
        if (written->rows.items[i].label)
            *LIST_PUSH(&p->memory, owners) = written->rows.items[i].label;

    for (int i = 0; i < overrides->count; i++) {
        const char *text = overrides->items[i];
        word setting;
        bool known = false;
        for (int k = 0; k < owners.count && !known; k++)
            known = override_for(p, text, owners.items[k], &setting);
        if (known) continue;
        const char *owner = arena_string(&p->memory, text, strcspn(text, "."));
        error_write(err, (place){"--set", 0}, "no scene \"%s\" in the timeline", owner);
        error_suggest(err, owner, owners.items, owners.count);
        return false;
    }
    return true;
}
