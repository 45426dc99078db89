// Every scene of Space Travel at size, on every beat, and with each parameter at its limits.
#include "load/param_text.h"
#include "support/stage.h"
#include <string.h>

TEST(every_scene_draws_at_every_quality_and_shape) {
    static const demo_request settings[] = {
        {.width = 1920, .height = 1080, .quality = QUALITY_HIGH},
        {.width = 640, .height = 480, .quality = QUALITY_FILM},
        {.width = 839, .height = 359, .quality = QUALITY_LOW},
        {.width = 1, .height = 1, .quality = QUALITY_LOW},
    };
    stage *s = stage_open(t, "space-travel", "");
    const production *show = &s->project->show;
    for (int k = 0; k < COUNT_OF(settings); k++)
        for (int i = 0; i < show->rows.count; i++) {
            demo_request request = settings[k];
            request.seconds = show->rows.items[i].start + 0.7 * show->rows.items[i].duration;
            stage_check_finite(t, s, request);
        }
}

TEST(the_light_is_finite_on_every_beat_and_round_the_loop) {
    stage *s = stage_open(t, "space-travel", "");
    const production *show = &s->project->show;
    for (int beat = 0; sync_seconds_at(&show->sync, beat) < show->duration + 1e-3; beat++) {
        demo_request request = frame_at(sync_seconds_at(&show->sync, beat), 161, 91);
        request.looped = true;
        stage_check_finite(t, s, request);
    }
}

// Whether the parameter's two limits give different pictures at any of a few instants.
static bool limits_differ(test *t, stage *s, const production_row *row, int index) {
    enum { WIDTH = 128, HEIGHT = 72, INSTANTS = 12 };
    const param_desc *param = &s->project->show.scenes.items[row->scene]->params.items[index];
    param_value before = row->values[index];
    bool differ = false;
    for (int i = 0; i < INSTANTS && (i < 3 || !differ); i++) {
        double share = (i * 5 % INSTANTS + 0.5) / INSTANTS;
        demo_request request = frame_at(row->start + share * row->duration + 0.03, WIDTH, HEIGHT);
        picture shots[2];
        for (int high = 0; high < 2; high++) {
            for (int k = 0; k < param_components(param->type); k++)
                row->values[index].numbers[k] = high ? param->max : param->min;
            CHECK(stage_is_finite(t, s, request), "%s.%s=%g gives NaN or infinity at %g s",
                  row->label, param->name, row->values[index].numbers[0], request.seconds);
            shots[high] = stage_capture(t, s, request);
        }
        differ = differ || memcmp(shots[0].rgb, shots[1].rgb, (size_t)3 * WIDTH * HEIGHT) != 0;
    }
    row->values[index] = before;
    return differ;
}

TEST(every_parameter_does_something_and_is_safe_at_its_limits) {
    for (int i = 0, rows = 1; i < rows; i++) {
        stage *s = stage_open(t, "space-travel", "");
        const production_row *row = &s->project->show.rows.items[i];
        const module *scene = s->project->show.scenes.items[row->scene];
        rows = s->project->show.rows.count;
        for (int k = 0; k < scene->params.count; k++) {
            const param_desc *param = &scene->params.items[k];
            CHECK(param->min >= param->max || limits_differ(t, s, row, k), "%s.%s changes nothing",
                  row->label, param->name);
        }
        stage_close(s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(every_scene_draws_at_every_quality_and_shape),
        RUN(the_light_is_finite_on_every_beat_and_round_the_loop),
        RUN(every_parameter_does_something_and_is_safe_at_its_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
