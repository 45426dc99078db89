// orrery pack: a production as one small executable, or as one web page.
#include "tool/verbs.h"

#include "tool/output.h"
#include "tool/pack/breakdown.h"
#include "tool/pack/details.h"
#include "tool/pack/web.h"
#include "tool/progress.h"
#include "tool/studio.h"
#include <string.h>
#include <sys/stat.h>

// A release cannot say which line is wrong, so every shader is compiled now.
static bool check_shaders(arena *memory, const survey *found, error *err) {
    const production *show = &found->opened->show;
    studio s;
    bool ok = studio_open(&s, show, BAKE_AFRESH, err);
    module_library library = {.memory = memory, .gfx = s.gfx, .assets = &show->assets};
    progress_meter meter = progress_begin("Checking shaders", NULL, found->modules.count);
    for (int i = 0; i < found->modules.count && ok; i++) {
        ok = module_load(&library, found->modules.items[i]->source, err) != NULL;
        progress_tell(&meter, i + 1);
    }
    progress_end(&meter);
    if (s.gfx) shelf_free(&library.programs, s.gfx);
    studio_close(&s);
    return ok;
}

static bool write_program(const char *path, const squeezed *packed, error *err) {
    output_file file;
    if (!output_begin(&file, path, err)) return false;
    struct stat info;
    int stream = fileno(file.stream);
    if (fstat(stream, &info) == 0)
        fchmod(stream, (info.st_mode & 0777) | (info.st_mode & 0444) >> 2); // Readers may run it.
    return output_finish(&file, fwrite(packed->bytes, 1, packed->size, file.stream) == packed->size,
                         err);
}

static bool within_limit(size_t size, const options *o, error *err) {
    fflush(stdout); // So that the table is above the error, in a log too.
    return !o->limit || size <= (size_t)o->limit ||
           FAIL(err,
                "it comes to %zu bytes, %zu over --limit, so %s was not written; see above where "
                "they went",
                size, size - (size_t)o->limit, o->output);
}

static bool pack_page(project *p, const options *o, error *err) {
    const char *page = web_page_build(p, err);
    return page && within_limit(strlen(page), o, err) &&
           output_write(o->output, page, strlen(page), err);
}

bool verb_pack(project *p, const options *o, error *err) {
    if (!output_check(o->output, err)) return false;
    if (strcmp(o->target, "web") == 0) return pack_page(p, o, err);
    survey found;
    if (!survey_take(&p->memory, p, 0, &found, err) || !check_shaders(&p->memory, &found, err))
        return false;

    minified glsl = survey_minify(&p->memory, &found);
    data_pen data = {.memory = &p->memory, .found = &found, .takes_originals = true};
    executable made;
    if (!pen_show(&data, &glsl, err) ||
        !pack_build(&data, data.details | details_find(&found, &glsl), pack_target_named(o->target),
                    &made, err))
        return false;

    squeezed packed;
    if (!squeeze(&p->memory, made.bytes, made.size, &packed, err)) return false;
    breakdown_print(&data, &made, &packed);
    return within_limit(packed.size, o, err) && write_program(o->output, &packed, err);
}
