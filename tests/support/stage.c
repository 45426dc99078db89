#include "stage.h"

#include "engine/runner.h"
#include "load/instant.h"
#include "minified.h"
#include "tool/check/sighting.h"
#include <stdlib.h>
#include <string.h>

void stage_close(stage *s) {
    studio_close(&s->studio);
    project_close(s->project);
    s->project = NULL;
}

static void close_stage(void *s) { stage_close(s); }

static stage *open_with(test *t, const char *name, const project_options *settings) {
    stage *s = ARENA_NEW(&t->memory, stage, 1);
    *LIST_PUSH(&t->memory, t->closers) = (test_closer){close_stage, s};
    s->project = project_open(name, settings, &t->err);
    CHECK_OK(t, s->project && studio_open(&s->studio, &s->project->show, BAKE_AFRESH, &t->err));
    if (getenv("MINIFIED")) project_minify(t, s->project);
    return s;
}

stage *stage_open(test *t, const char *name, const char *overrides) {
    project_options settings = {0};
    char *rest = arena_format(&t->memory, "%s", overrides);
    for (char *one = strsep(&rest, " "); one && *one; one = strsep(&rest, " "))
        *LIST_PUSH(&t->memory, settings.overrides) = one;
    return open_with(t, name, &settings);
}

stage *stage_open_native(test *t, const char *folder) {
    return open_with(t, folder, &(project_options){.native = true});
}

void each_production(test *t, void (*run)(test *, const char *)) {
    name_list names = project_bundled_names(&t->memory);
    const char *only = getenv("ONLY");
    int count = 0;
    for (int i = 0; i < names.count; i++)
        if (!only || strcmp(only, names.items[i]) == 0) run(t, names.items[i]), count++;
    CHECK(count > 0, "no production was tested");
}

double stage_seconds(test *t, const stage *s, const char *instant) {
    double seconds = 0;
    CHECK_OK(t, instant_parse(&s->project->show, instant, "the time", &seconds, &t->err));
    return seconds;
}

picture stage_capture(test *t, stage *s, demo_request request) {
    picture shot;
    CHECK_OK(t, studio_capture(&s->studio, &request, &t->memory, &shot, &t->err));
    return shot;
}

static light_image read_light(test *t, gfx_context *gfx, gfx_texture texture) {
    gfx_texture_desc size = gfx_texture_info(gfx, texture);
    vec4s *pixels = ARENA_NEW(&t->memory, vec4s, size.width * size.height);
    gfx_read(gfx, texture, pixels);
    CHECK_OK(t, gfx_check(gfx, &t->err));
    return (light_image){size.width, size.height, pixels};
}

light_image stage_light(test *t, stage *s, demo_request request) {
    demo_frame frame;
    CHECK_OK(t, demo_draw(s->studio.demo, &request, &frame, &t->err));
    return read_light(t, s->studio.gfx, frame.hdr);
}

bool stage_is_finite(test *t, stage *s, demo_request request) {
    demo_frame frame;
    CHECK_OK(t, demo_draw(s->studio.demo, &request, &frame, &t->err));
    return !frame.hdr.id || !spoilt_pixel_of(s->studio.gfx, frame.hdr).found;
}

void stage_check_finite(test *t, stage *s, demo_request request) {
    CHECK(stage_is_finite(t, s, request), "%s has NaN or infinity at %g s, %dx%d, quality %d",
          s->project->show.title, request.seconds, request.width, request.height, request.quality);
}

light_image stage_shade(test *t, const char *source, int width, int height) {
    test_write("probe.frag", source);
    stage *s = stage_open(t, "probe.frag", "");
    const production *show = &s->project->show;
    gfx_context *gfx = s->studio.gfx;
    module_runner runner = {.library = {.memory = &t->memory, .gfx = gfx, .assets = &show->assets},
                            .sync = &show->sync};
    module *probe = module_load(&runner.library, show->scenes.items[0]->source, &t->err);
    CHECK_OK(t, probe);

    gfx_texture_desc desc = {"probe", width, height, .format = GFX_RGBA32F};
    scene_frame frame = {.width = width, .height = height, .hdr = gfx_texture_create(gfx, &desc)};
    runner_draw(&runner, probe, show->rows.items[0].values, frame, (draw_extras){0});
    light_image image = read_light(t, gfx, frame.hdr);
    runner_free(&runner);
    stage_close(s);
    return image;
}
