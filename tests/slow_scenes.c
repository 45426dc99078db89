// Every bundled scene at size, on every beat, and with each parameter at its limits.
#include "load/param_text.h"
#include "support/stage.h"
#include <string.h>

TEST_EACH_PRODUCTION(every_scene_draws_at_every_quality_and_shape) {
    static const demo_request settings[] = {
        {.width = 1920, .height = 1080, .quality = QUALITY_HIGH},
        {.width = 640, .height = 480, .quality = QUALITY_FILM},
        {.width = 839, .height = 359, .quality = QUALITY_LOW},
        {.width = 1, .height = 1, .quality = QUALITY_LOW},
        {.width = 4001, .height = 7, .quality = QUALITY_HIGH},
        {.width = 3, .height = 1001, .quality = QUALITY_HIGH},
    };
    stage *s = stage_open(t, bundled, "");
    const production *show = &s->project->show;
    for (int k = 0; k < COUNT_OF(settings); k++)
        for (int i = 0; i < show->rows.count; i++) {
            demo_request request = settings[k];
            request.seconds = show->rows.items[i].start + 0.7 * show->rows.items[i].duration;
            stage_check_finite(t, s, request);
        }
    stage_close(s);
}

TEST_EACH_PRODUCTION(the_light_is_finite_on_every_beat_and_round_the_loop) {
    stage *s = stage_open(t, bundled, "");
    const production *show = &s->project->show;
    for (int beat = 0; sync_seconds_at(&show->sync, beat) < show->duration + 1e-3; beat++) {
        demo_request request = frame_at(sync_seconds_at(&show->sync, beat), 161, 91);
        request.looped = true;
        stage_check_finite(t, s, request);
    }
    stage_close(s);
}

TEST_EACH_PRODUCTION(a_free_camera_moves_the_picture_of_every_scene_that_has_one) {
    stage *s = stage_open(t, bundled, "");
    const production *show = &s->project->show;
    for (const production_row *row = show->rows.items; row < show->rows.items + show->rows.count;
         row++) {
        demo_request request = frame_at(row->start + 0.6 * row->duration, 96, 54);
        demo_frame frame;
        CHECK_OK(t, demo_draw(s->studio.demo, &request, &frame, &t->err));
        if (frame.camera.focal == 0) continue;
        picture own = stage_capture(t, s, request);
        camera_pose turned = frame.camera;
        camera_view view = camera_view_from(turned, 1);
        request.camera = &turned;
        for (int quarter = 1; quarter < 4; quarter++) {
            turned.target = glms_vec3_add(
                turned.eye, glms_vec3_rotate(view.forward, (float)quarter * PI / 2, view.up));
            stage_check_finite(t, s, request);
            CHECK(memcmp(stage_capture(t, s, request).rgb, own.rgb, (size_t)3 * 96 * 54) != 0,
                  "%s ignores the camera", row->label);
        }
    }
    stage_close(s);
}

// NULL if the parameter's two limits give finite light, and different pictures at some instant.
static const char *fault_at_limits(test *t, stage *s, const production_row *row, int index) {
    enum { WIDTH = 128, HEIGHT = 72, INSTANTS = 12 };
    const param_desc *param = &s->project->show.scenes.items[row->scene]->params.items[index];
    param_value before = row->values[index];
    picture shots[INSTANTS];
    const char *fault = NULL;
    bool differ = false;
    // One limit and then the other, since each may need a bake of its own.
    for (int i = 0; i < 2 * INSTANTS && !fault; i++) {
        float limit = i < INSTANTS ? param->min : param->max;
        for (int k = 0; k < param_components(param->type); k++)
            row->values[index].numbers[k] = limit;
        row->values[index].pinned = true;
        double seconds = row->start + row->duration * (i % INSTANTS + 0.5) / INSTANTS + 0.03;
        demo_request request = frame_at(seconds, WIDTH, HEIGHT);
        if (i % 3 == 0 && !stage_is_finite(t, s, request))
            fault = arena_format(&t->memory, "at %g gives NaN or infinity at %g s", limit, seconds);
        if (i < INSTANTS)
            shots[i] = stage_capture(t, s, request);
        else if (!differ)
            differ = memcmp(stage_capture(t, s, request).rgb, shots[i - INSTANTS].rgb,
                            (size_t)3 * WIDTH * HEIGHT) != 0;
    }
    row->values[index] = before;
    return fault || differ ? fault : "changes nothing";
}

TEST_EACH_PRODUCTION(every_parameter_does_something_and_is_safe_at_its_limits) {
    int faults = 0;
    for (int i = 0, rows = 1; i < rows; i++) {
        stage *s = stage_open(t, bundled, "");
        const production_row *row = &s->project->show.rows.items[i];
        const module *scene = s->project->show.scenes.items[row->scene];
        rows = s->project->show.rows.count;
        for (int k = 0; k < scene->params.count; k++) {
            const param_desc *param = &scene->params.items[k];
            const char *fault = param->min < param->max ? fault_at_limits(t, s, row, k) : NULL;
            if (fault) print_error("%s.%s %s\n", row->label, param->name, fault);
            faults += fault != NULL;
        }
        stage_close(s);
    }
    CHECK(faults == 0, "%d parameters of %s are at fault", faults, bundled);
}

// At `film`, some scenes would draw larger than the frame.
TEST_EACH_PRODUCTION(every_scene_can_be_a_still_of_the_greatest_width) {
    stage *s = stage_open(t, bundled, "");
    const production *show = &s->project->show;
    for (int i = 0; i < show->rows.count; i++) {
        const production_row *row = &show->rows.items[i];
        demo_request request = frame_at(row->start + row->duration / 2, 16384, 24);
        request.quality = QUALITY_FILM;
        request.rehearsing = true;
        stage_check_finite(t, s, request);
    }
    stage_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(every_scene_can_be_a_still_of_the_greatest_width),
        RUN(every_scene_draws_at_every_quality_and_shape),
        RUN(the_light_is_finite_on_every_beat_and_round_the_loop),
        RUN(a_free_camera_moves_the_picture_of_every_scene_that_has_one),
        RUN(every_parameter_does_something_and_is_safe_at_its_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
