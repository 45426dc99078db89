#include "imports.h"

#include "process.h"
#include <cjson/cJSON.h>
#include <string.h>

static void add_id(cJSON *object, toy_dialect dialect, const char *what) {
    static const char *const names[] = {"A", "B", "C", "D", "cube"};
    static const char *const site[] = {"4dXGR8", "XsXGR8", "4sXGR8", "XdfGR8", "4dX3Rr", "other"};
    static const int api[] = {257, 258, 259, 260, 41, 1};
    int i = 0;
    while (i < COUNT_OF(names) && (!what || strcmp(what, names[i]) != 0)) i++;
    cJSON_AddItemToObject(object, "id",
                          dialect == DIALECT_API ? cJSON_CreateNumber(api[i])
                                                 : cJSON_CreateString(site[i]));
}

static cJSON *append_object(cJSON *list) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(list, object);
    return object;
}

static void add_input(cJSON *inputs, toy_dialect dialect, const toy_input *input, int channel) {
    cJSON *json = append_object(inputs), *sampler = cJSON_AddObjectToObject(json, "sampler");
    add_id(json, dialect, input->what);
    cJSON_AddNumberToObject(json, "channel", channel);
    cJSON_AddStringToObject(json, dialect == DIALECT_API ? "ctype" : "type", input->kind);
    cJSON_AddStringToObject(json, dialect == DIALECT_API ? "src" : "filepath",
                            input->what ? input->what : "");
    cJSON_AddStringToObject(sampler, "filter", input->filter ? input->filter : "nearest");
    cJSON_AddStringToObject(sampler, "wrap", input->wrap ? input->wrap : "clamp");
    cJSON_AddStringToObject(sampler, "vflip", input->vflip ? "true" : "false");
    cJSON_AddStringToObject(sampler, "srgb", input->srgb ? "true" : "false");
}

void toy_write(test *t, const char *path, toy_dialect dialect, const toy_pass *passes) {
    cJSON *root = cJSON_CreateObject();
    cJSON *shader = dialect == DIALECT_API ? cJSON_AddObjectToObject(root, "Shader") : root;
    cJSON *list = cJSON_AddArrayToObject(shader, "renderpass");
    for (; passes->type; passes++) {
        cJSON *pass = append_object(list), *inputs = cJSON_AddArrayToObject(pass, "inputs");
        cJSON_AddStringToObject(pass, "type", passes->type);
        cJSON_AddStringToObject(pass, "code", passes->code);
        add_id(append_object(cJSON_AddArrayToObject(pass, "outputs")), dialect, passes->output);
        for (int i = 0; i < COUNT_OF(passes->inputs); i++)
            if (passes->inputs[i].kind) add_input(inputs, dialect, &passes->inputs[i], i);
    }
    char *printed = cJSON_Print(root);
    const char *text = arena_format(&t->memory, "%s", printed);
    cJSON_free(printed);
    cJSON_Delete(root);
    test_write(path, text);
}

void column_write(test *t, const char *path, const uint32_t *colors, int count) {
    picture column = picture_filled(&t->memory, 1, count, 0);
    for (int i = 0; i < 3 * count; i++)
        column.rgb[i] = (uint8_t)(colors[i / 3] >> (16 - i % 3 * 8));
    test_write(path, ""); // For its folders.
    CHECK_OK(t, picture_write_png(&column, path, &t->err));
}

uint32_t color_at(picture shot, int x, int y) {
    const uint8_t *rgb = picture_pixel(&shot, x, shot.height - 1 - y);
    return (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
}

bool same_picture(picture a, picture b) {
    return memcmp(a.rgb, b.rgb, 3 * (size_t)a.width * (size_t)a.height) == 0;
}

uint32_t color_of(test *t, const char *name, double seconds) {
    stage *s = stage_open(t, name, "");
    uint32_t color = color_at(stage_capture(t, s, frame_at(seconds, 16, 8)), 0, 0);
    stage_close(s);
    return color;
}

void check_color(const char *file, int line, uint32_t actual, uint32_t expected) {
    if (actual != expected)
        test_fail(file, line, "the colour is #%06x, not #%06x", actual, expected);
}

const char *refusal_of(test *t, const char *name) {
    const process *run = ORRERY(t, name, "--capture", "a.png", "--time", "0", "--size", "16x16");
    CHECK(run->status == 1, "status %d for %s: %s", run->status, name, run->err);
    return run->err;
}
