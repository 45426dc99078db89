// orrery list: the bundled productions, or one production's rows and parameters.
#include "tool/verbs.h"

#include "load/param_text.h"
#include "tool/json.h"
#include <string.h>

static const char *const type_names[] = {"float", "int",   "bool", "vec2",  "vec3",
                                         "vec4",  "color", "text", "image", "notes"};

// The shortest decimal that is this float.
static cJSON *json_float(float value) {
    arena scratch = {0};
    double decimal =
        strtod(param_text(&scratch, PARAM_FLOAT, &(param_value){.numbers = {value}}), NULL);
    arena_free(&scratch);
    return cJSON_CreateNumber(decimal);
}

static cJSON *json_value(param_type type, const param_value *value) {
    int count = param_components(type);
    if (!count) return cJSON_CreateString(value->text);
    if (type == PARAM_BOOL) return cJSON_CreateBool(value->numbers[0] != 0);
    if (count == 1) return json_float(value->numbers[0]);
    cJSON *array = cJSON_CreateArray();
    for (int i = 0; i < count; i++) cJSON_AddItemToArray(array, json_float(value->numbers[i]));
    return array;
}

static cJSON *json_params(const module *owner, const param_value *values) {
    cJSON *params = cJSON_CreateArray();
    for (int i = 0; i < owner->params.count; i++) {
        const param_desc *param = &owner->params.items[i];
        cJSON *entry = json_append_object(params);
        cJSON_AddStringToObject(entry, "name", param->name);
        cJSON_AddStringToObject(entry, "type", type_names[param->type]);
        cJSON_AddItemToObject(entry, "default", json_value(param->type, &param->initial));
        cJSON_AddItemToObject(entry, "value", json_value(param->type, &values[i]));
        bool bounded = param->min < param->max;
        cJSON_AddItemToObject(entry, "min", bounded ? json_float(param->min) : cJSON_CreateNull());
        cJSON_AddItemToObject(entry, "max", bounded ? json_float(param->max) : cJSON_CreateNull());
        cJSON_AddStringToObject(entry, "about", param->about ? param->about : "");
    }
    return params;
}

static void add_row(cJSON *rows, const production *show, const production_row *row) {
    const module *scene = show->scenes.items[row->scene];
    cJSON *entry = json_append_object(rows);
    cJSON_AddStringToObject(entry, "name", scene->source.name);
    cJSON_AddStringToObject(entry, "label", row->label);
    cJSON_AddItemToObject(entry, "start", json_number(row->start));
    cJSON_AddItemToObject(entry, "duration", json_number(row->duration));
    cJSON_AddNumberToObject(entry, "beats", row->beats);
    if (row->transition >= 0)
        cJSON_AddStringToObject(entry, "transition",
                                show->transitions.items[row->transition]->source.name);
    cJSON_AddItemToObject(entry, "params", json_params(scene, row->values));
    cJSON *overlays = row->overlays.count ? cJSON_AddArrayToObject(entry, "overlays") : NULL;
    for (int i = 0; i < row->overlays.count; i++) add_row(overlays, show, &row->overlays.items[i]);
}

static void print_params(const module *owner, const param_value *values, const char *prefix) {
    enum { VALUE_WIDTH = 20 };
    for (int i = 0; i < owner->params.count; i++) {
        const param_desc *param = &owner->params.items[i];
        char range[48] = "";
        if (param->min < param->max && param->type != PARAM_BOOL)
            snprintf(range, sizeof range, "[%g, %g]", param->min, param->max);
        cJSON *value = json_value(param->type, &values[i]);
        char *text = cJSON_PrintUnformatted(value);
        if (strlen(text) > VALUE_WIDTH) snprintf(text + VALUE_WIDTH - 3, 4, "...");
        printf("    %s%-*s %-*s %-14s %s\n", prefix, 20 - (int)strlen(prefix), param->name,
               VALUE_WIDTH, text, range, param->about ? param->about : "");
        cJSON_free(text);
        cJSON_Delete(value);
    }
}

static void print_row(const production *show, const production_row *row, const char *mark) {
    const module *scene = show->scenes.items[row->scene];
    printf("\n%s%s", mark, scene->source.name);
    if (strcmp(row->label, scene->source.name) != 0) printf(" (%s)", row->label);
    printf(": %g beats from %.2f s", row->beats, row->start);
    if (row->transition >= 0)
        printf(", by %s %g", show->transitions.items[row->transition]->source.name,
               row->transition_beats);
    puts("");
    print_params(scene, row->values, "");
    for (int i = 0; i < row->overlays.count; i++) print_row(show, &row->overlays.items[i], "+ ");
}

bool verb_list(project *p, const options *o, error *err) {
    (void)err;
    const production *show = &p->show;
    if (!o->json) {
        printf("%s: %.2f s\n", show->title, show->duration);
        for (int i = 0; i < show->rows.count; i++) print_row(show, &show->rows.items[i], "");
        puts("\nThe post chain, on any row:");
        print_params(show->post, show->post->initial, "post.");
        return true;
    }
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "title", show->title);
    cJSON_AddItemToObject(root, "duration", json_number(show->duration));
    cJSON *rows = cJSON_AddArrayToObject(root, "scenes");
    for (int i = 0; i < show->rows.count; i++) add_row(rows, show, &show->rows.items[i]);
    cJSON_AddItemToObject(root, "post", json_params(show->post, show->post->initial));
    json_print(root);
    cJSON_Delete(root);
    return true;
}

bool list_productions(const options *o, error *err) {
    arena memory = {0};
    name_list names = project_bundled_names(&memory);
    cJSON *root = cJSON_CreateObject(), *entries = cJSON_AddArrayToObject(root, "productions");
    bool ok = true;
    for (int i = 0; i < names.count && ok; i++) {
        project *p =
            project_open(path_join(&memory, orrery_data.productions, names.items[i]), NULL, err);
        ok = p != NULL;
        if (!ok) break;
        cJSON *entry = json_append_object(entries);
        cJSON_AddStringToObject(entry, "name", names.items[i]);
        cJSON_AddStringToObject(entry, "title", p->show.title);
        cJSON_AddItemToObject(entry, "duration", json_number(p->show.duration));
        int seconds = (int)round(p->show.duration);
        if (!o->json)
            printf("%-16s %s, %d scene%s, %d:%02d\n", names.items[i], p->show.title,
                   p->show.rows.count, p->show.rows.count == 1 ? "" : "s", seconds / 60,
                   seconds % 60);
        project_close(p);
    }
    if (ok && o->json) json_print(root);
    cJSON_Delete(root);
    arena_free(&memory);
    return ok;
}
