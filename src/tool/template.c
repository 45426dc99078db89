#include "tool/template.h"

#include "load/file.h"
#include "load/folders.h"
#include <assert.h>
#include <string.h>

typedef struct scope {
    const cJSON *item;
    const struct scope *outer;
} scope;

static const cJSON *look_up(const scope *in, const char *name) {
    for (; in; in = in->outer) {
        const cJSON *found = cJSON_GetObjectItemCaseSensitive(in->item, name);
        if (found) return found;
    }
    return NULL;
}

static bool is_set(const cJSON *value) {
    if (cJSON_IsString(value)) return *value->valuestring != '\0';
    return cJSON_IsTrue(value) || cJSON_IsNumber(value) || (value && value->child);
}

static bool fill_file(markup *out, const char *name, const scope *in, error *err);

static bool fill(markup *out, const char *text, const scope *in, error *err) {
    arena *memory = out->memory;
    bool ok = true;
    for (const char *tag = strstr(text, "{{"); tag && ok; tag = strstr(text, "{{")) {
        markup_add(out, arena_string(memory, text, (size_t)(tag - text)));
        char kind = tag[2];
        const char *name = tag + (strchr("&#?^>", kind) ? 3 : 2);
        name = arena_string(memory, name, strcspn(name, "}"));
        const cJSON *value = look_up(in, name);
        text = strstr(tag, "}}") + 2;

        if (strchr("#?^", kind)) {
            // Sections may nest under one name only as {{?list}} round {{#list}}.
            const char *closer = arena_format(memory, "{{/%s}}", name), *end = strstr(text, closer);
            const char *loop = strstr(text, arena_format(memory, "{{#%s}}", name));
            if (end && loop && loop < end) end = strstr(end + 1, closer);
            assert(end);
            const char *inside = arena_string(memory, text, (size_t)(end - text));
            if (kind == '#' && cJSON_IsArray(value))
                for (const cJSON *item = value->child; item && ok; item = item->next)
                    ok = fill(out, inside, &(scope){item, in}, err);
            else if (is_set(value) != (kind == '^'))
                ok = fill(out, inside, kind == '#' ? &(scope){value, in} : in, err);
            text = end + strlen(closer);
        } else if (kind == '>') {
            ok = fill_file(out, name, in, err);
        } else if (cJSON_IsNumber(value)) {
            markup_add(out, arena_format(memory, "%g", value->valuedouble));
        } else if (cJSON_IsString(value) && kind == '&') {
            markup_add(out, value->valuestring);
        } else if (cJSON_IsString(value)) {
            markup_text(out, value->valuestring);
        }
    }
    markup_add(out, text);
    return ok;
}

static bool fill_file(markup *out, const char *name, const scope *in, error *err) {
    const char *path = arena_format(out->memory, "%s/web/%s.html", orrery_data.root, name);
    const char *text = file_read_text(out->memory, path, MEBIBYTE, err);
    return text && fill(out, text, in, err);
}

const char *template_fill(arena *memory, const char *name, const cJSON *data, error *err) {
    markup out = {.memory = memory};
    return fill_file(&out, name, &(scope){data, NULL}, err) ? markup_cut(&out, 0) : NULL;
}
