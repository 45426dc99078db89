// Everything that reads GLSL: our own includes and parameters, the importers and the minifier.
// Where one takes several texts, form feeds divide the input.
#include "fuzz.h"

#include "kit/packed_shaders.h"
#include "load/param_text.h"
#include "tool/pack/minify.h"

// A value is finite, and reads back as it is written.
static void check_param(trial *r, const param_desc *param) {
    param_value again;
    const char *text = param_text(r->memory, param->type, &param->initial);
    CHECK(isfinite(param->min) && isfinite(param->max), "%s has an endless range", param->name);
    CHECK(param_parse(r->memory, param, text, (place){0}, &again, &r->err), "%s", r->err.text);
    for (int i = 0; i < param_components(param->type); i++)
        CHECK(again.numbers[i] == param->initial.numbers[i], "%s changes as %s", param->name, text);
}

static void check_shader(trial *r, const glsl_shader *shader) {
    int lines = 0;
    for (const char *end = shader->source.text; (end = strchr(end, '\n')); end++) lines++;
    CHECK(lines == shader->lines.count, "%d lines have %d places", lines, shader->lines.count);
    for (int i = 0; i < shader->source.param_count; i++) check_param(r, &shader->source.params[i]);
}

bool fuzz_shader(trial *r) {
    static const char *const files[] = {"a.frag", "b.glsl", "lib/c.glsl"};
    char *rest = (char *)r->input.bytes;
    for (int i = 0; i < COUNT_OF(files); i++)
        test_write(path_join(r->memory, FUZZ_FOLDER, files[i]), rest ? strsep(&rest, "\f") : "");
    const glsl_shader *shader = glsl_load(r->memory, FUZZ_FOLDER, files[0], GLSL_450, &r->err);
    if (shader) check_shader(r, shader);
    return shader != NULL;
}

static bool imports(trial *r, const char *name) {
    trial_file(r, name);
    import_kind kind = import_kind_of(FUZZ_FOLDER, name);
    const import *in =
        import_load(r->memory, FUZZ_FOLDER, name, kind ? kind : IMPORT_PASTED, &r->err);
    if (!in) return false;
    for (int i = 0; i < in->shaders.count; i++) check_shader(r, in->shaders.items[i].shader);
    const pass_graph *graph = &in->picture;
    for (const graph_pass *pass = graph->passes; pass < graph->passes + graph->pass_count; pass++)
        for (int i = 0; i < pass->feeds.count; i++) {
            const graph_feed *feed = &pass->feeds.items[i];
            CHECK((feed->kind != FEED_PASS || feed->index < graph->pass_count) &&
                      (feed->kind != FEED_MEDIA || feed->index < graph->media.count),
                  "%s reads nothing", feed->uniform);
        }
    return true;
}

bool fuzz_paste(trial *r) { return imports(r, "pasted.frag"); } // Shadertoy's or Bonzomatic's.
bool fuzz_export(trial *r) { return imports(r, "export.json"); }

bool fuzz_minify(trial *r) {
    const char *texts[4];
    minify_desc desc = {.sources = texts};
    for (char *rest = trial_text(r); rest && desc.count < COUNT_OF(texts);)
        texts[desc.count++] = arena_format(r->memory, "%s", strsep(&rest, "\f"));
    minified small = minify(r->memory, &desc);
    for (int i = 0; i < desc.count; i++) {
        char *text = arena_alloc(r->memory, small.longest + 1);
        packed_shader_text(small.bytes, i, text);
        CHECK(strlen(text) <= small.longest, "shader %d is longer than the longest", i);
    }
    return true;
}
