// The links by which notes drive a scene, such as #at:6.5&set:density=0.2&pass:march.frag.
#include "tool/explain/book.h"

#include "load/param_text.h"
#include "load/suggest.h"
#include "load/words.h"
#include "tool/json.h"
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef enum { CUE_SET, CUE_AT, CUE_COVER, CUE_PASS, CUE_SOURCE } cue_kind;
static const char *const kinds[] = {"set", "at", "cover", "pass", "source"};

// A heading's id has no colon.
bool cue_is(const char *target) { return *target == '#' && strchr(target, ':'); }

static char *percent_decoded(char *text) {
    char *to = text;
    for (const char *from = text; *from; from++) {
        bool coded =
            *from == '%' && isxdigit((unsigned char)from[1]) && isxdigit((unsigned char)from[2]);
        *to++ = (char)(coded ? strtol((char[]){from[1], from[2], '\0'}, NULL, 16) : *from);
        if (coded) from += 2;
    }
    *to = '\0';
    return text;
}

static bool refuse(const char *kind, const char *name, const name_list *names, place at,
                   error *err) {
    error_write(err, at, "no %s \"%s\"", kind, name);
    error_suggest(err, name, names->items, names->count);
    return false;
}

static bool parse_setting(book *b, const chapter *c, char *text, cue *parsed, error *err) {
    const char *key = strsep(&text, "=");
    if (!text) return FAIL_AT(err, parsed->at, "\"%s\" has no value; write set:%s=VALUE", key, key);
    const module *post = b->opened->show.post;
    int own = c->scene->params.count;
    name_list names = {0};
    for (int i = 0; i < own; i++) *LIST_PUSH(b->memory, names) = c->scene->params.items[i].name;
    for (int i = 0; i < post->params.count; i++)
        *LIST_PUSH(b->memory, names) =
            arena_format(b->memory, POST_PREFIX "%s", post->params.items[i].name);
    int found = name_find(names.items, names.count, key);
    if (found < 0 || !names.items) return refuse("parameter", key, &names, parsed->at, err);

    cue_setting *setting = LIST_PUSH(b->memory, parsed->settings);
    setting->key = names.items[found];
    setting->text = text;
    setting->param =
        found < own ? &c->scene->params.items[found] : &post->params.items[found - own];
    if (setting->param->type > PARAM_TEXT)
        return FAIL_AT(
            err, parsed->at,
            "a page cannot change %s, which names an image or an instrument; leave it out", key);
    return param_parse(b->memory, setting->param, text, parsed->at, &setting->value, err);
}

static bool parse_time(const chapter *c, const char *text, cue *parsed, error *err) {
    return number_parse(text, "the time", parsed->at, &parsed->seconds, err) &&
           ((parsed->seconds >= 0 && parsed->seconds <= c->row->duration + SYNC_TOLERANCE) ||
            FAIL_AT(err, parsed->at, "%s s is out of range; keep it from 0 to %g", text,
                    c->row->duration));
}

// Of several with one base name, the last is taken.
static bool parse_pass(book *b, const chapter *c, const char *name, cue *parsed, error *err) {
    name_list names = {0};
    for (int i = 0; i < c->passes.count; i++) {
        const book_pass *pass = &c->passes.items[i];
        *LIST_PUSH(b->memory, names) = path_name(pass->label);
        for (const char *tail = pass->label; tail; tail = strchr(tail, '/'))
            if (strcmp(tail += *tail == '/', name) == 0) parsed->pass = pass;
    }
    return parsed->pass || refuse("pass", name, &names, parsed->at, err);
}

static bool parse_source(book *b, const chapter *c, const char *name, cue *parsed, error *err) {
    parsed->source = source_named(b, c, name);
    if (parsed->source) return true;
    name_list names = {0};
    for (int i = 0; i < (c ? c->sources.count : b->sources.count); i++)
        *LIST_PUSH(b->memory, names) =
            path_name(c ? c->sources.items[i]->path : b->sources.items[i]->path);
    return refuse("source file", name, &names, parsed->at, err);
}

bool cue_parse(book *b, const chapter *c, const char *target, place at, cue *parsed, error *err) {
    *parsed = (cue){.at = at, .seconds = -1};
    char *rest = arena_format(b->memory, "%s", target + 1);
    bool ok = true;
    for (char *part = strsep(&rest, "&"); part && ok; part = strsep(&rest, "&")) {
        // After the first, a setting needs no set:.
        const char *asked = part[strcspn(part, ":=")] == ':' ? strsep(&part, ":") : "set";
        int kind = name_find(kinds, COUNT_OF(kinds), asked);
        percent_decoded(part);
        if (kind < 0) {
            error_write(err, at, "a link cannot ask for \"%s\"", asked);
            error_suggest(err, asked, kinds, COUNT_OF(kinds));
            return false;
        }
        if (!c && kind != CUE_SOURCE)
            return FAIL_AT(
                err, at,
                "this page has no scene for %s: to act on; move the link into a scene's notes",
                asked);
        parsed->is_cover |= kind == CUE_COVER;
        ok = kind == CUE_SET      ? parse_setting(b, c, part, parsed, err)
             : kind == CUE_PASS   ? parse_pass(b, c, part, parsed, err)
             : kind == CUE_SOURCE ? parse_source(b, c, part, parsed, err)
                                  : parse_time(c, part, parsed, err);
    }
    return ok;
}

cJSON *cue_value(param_type type, const param_value *value) {
    if (!param_components(type)) return cJSON_CreateString(value->text ? value->text : "");
    cJSON *numbers = cJSON_CreateArray();
    for (int i = 0; i < param_components(type); i++)
        cJSON_AddItemToArray(numbers, json_number(value->numbers[i]));
    return numbers;
}

const char *cue_json(arena *memory, const cue *parsed) {
    cJSON *root = cJSON_CreateObject();
    if (parsed->seconds >= 0) cJSON_AddNumberToObject(root, "at", parsed->seconds);
    if (parsed->pass) cJSON_AddStringToObject(root, "pass", parsed->pass->label);
    if (parsed->source) cJSON_AddStringToObject(root, "source", parsed->source->path);
    cJSON *settings = parsed->settings.count ? cJSON_AddObjectToObject(root, "set") : NULL;
    for (int i = 0; i < parsed->settings.count; i++) {
        const cue_setting *setting = &parsed->settings.items[i];
        cJSON_AddItemToObject(settings, setting->key,
                              cue_value(setting->param->type, &setting->value));
    }
    const char *text = markup_json(memory, root);
    cJSON_Delete(root);
    return text;
}
