// judge flicker|likeness|limits [the arguments of orrery bench]
// judge flashes [the arguments of orrery check]
#include "judge.h"

#include "load/instant.h"
#include "load/project.h"
#include <stdio.h>
#include <string.h>

static judge *judge_named(const char *measure) {
    return strcmp(measure, "flashes") == 0    ? judge_flashes
           : strcmp(measure, "flicker") == 0  ? judge_flicker
           : strcmp(measure, "likeness") == 0 ? judge_likeness
           : strcmp(measure, "limits") == 0   ? judge_limits
                                              : NULL;
}

static bool judge_rows(project *p, const char *measure, const options *o, error *err) {
    const production *show = &p->show;
    const production_row *rows =
        o->scene ? row_named(show, o->scene, "--scene", err) : show->rows.items;
    double from = 0, to = 0;
    if (!rows || !options_stretch(o, show, &from, &to, err)) return false;
    if (o->from) rows = &show->rows.items[production_row_at(show, from)];
    judge *run = judge_named(measure);
    studio s;
    bool ok = studio_open(&s, show, BAKE_AFRESH, err);
    for (int i = 0; i < (o->scene || o->from ? 1 : show->rows.count) && ok; i++) {
        arena memory = {0};
        picture worst;
        const char *path =
            arena_format(&memory, OUTPUT_FOLDER "/%s-%s.png", measure, rows[i].label);
        ok = run(&s, &rows[i], o, &memory, &worst, err) && picture_write_png(&worst, path, err);
        fflush(stdout);
        arena_free(&memory);
    }
    studio_close(&s);
    if (ok) fprintf(stderr, "The worst of each is in " OUTPUT_FOLDER "/%s-*.png\n", measure);
    return ok;
}

int main(int argc, char **argv) {
    const char *measure = argc > 1 ? argv[1] : "";
    if (!judge_named(measure)) {
        fputs("Usage: judge flicker|likeness|limits [the arguments of orrery bench]\n"
              "       judge flashes [the arguments of orrery check]\n",
              stderr);
        return 2;
    }
    argv[1] = judge_named(measure) == judge_flashes ? "check" : "bench";
    arena memory = {0};
    options o;
    error err = {0};
    project *p = NULL;
    if (options_parse(&memory, argc, argv, &o, &err)) {
        *LIST_PUSH(&memory, o.opening.overrides) = "post.grain=0";
        o.width = o.width ? o.width : 640;
        o.height = o.height ? o.height : 360;
        p = project_open(o.production ? o.production : "space-travel", &o.opening, &err);
    }
    bool ok = p && judge_rows(p, measure, &o, &err);
    if (!ok) fprintf(stderr, "%s\n", err.text);
    project_close(p);
    arena_free(&memory);
    return !ok;
}
