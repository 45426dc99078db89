// Every bundled scene, small: the one rule, finite light, and its golden picture.
#include "load/file.h"
#include "load/image.h"
#include "support/stage.h"
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 192, HEIGHT = 108, BYTES = 3 * WIDTH * HEIGHT, INSTANTS = 3 };

// The first is in the row's way in, so that the scene before it is drawn past its own end.
static double instant_of(const production *show, int index) {
    const production_row *row = &show->rows.items[index / INSTANTS];
    return row->start + row->duration * (0.02 + 0.43 * (index % INSTANTS));
}

// As the editor does when a file is saved.
static const production *reload(test *t, stage *s, const char *bundled) {
    project *old = s->project, *fresh = project_open(bundled, NULL, &t->err);
    CHECK_OK(t, fresh && demo_switch(s->studio.demo, &fresh->show, &t->err));
    s->project = fresh;
    project_close(old);
    return &fresh->show;
}

TEST_EACH_PRODUCTION(every_scene_is_finite_and_gives_the_same_bytes_in_any_order_of_seeking) {
    stage *s = stage_open(t, bundled, "");
    const production *show = &s->project->show;
    int count = INSTANTS * show->rows.count;
    picture *forward = ARENA_NEW(&t->memory, picture, count);
    for (int i = 0; i < count; i++) {
        demo_request request = frame_at(instant_of(show, i), WIDTH, HEIGHT);
        stage_check_finite(t, s, request);
        forward[i] = stage_capture(t, s, request);
    }
    stage_close(s);

    // Afresh, so that the bakes too are made in another order, with frames of another size between
    // and a reload half way.
    s = stage_open(t, bundled, "");
    show = &s->project->show;
    for (int step = 1; step <= count; step++) {
        int i = step % 2 ? count - 1 - step / 2 : step / 2 - 1; // From both ends inward.
        if (step == count / 2) show = reload(t, s, bundled);
        if (step % 4 == 0) stage_capture(t, s, frame_at(instant_of(show, i) + 0.1, 50, 70));
        picture again = stage_capture(t, s, frame_at(instant_of(show, i), WIDTH, HEIGHT));
        CHECK(memcmp(again.rgb, forward[i].rgb, BYTES) == 0, "the frame at %g s of %s has changed",
              instant_of(show, i), bundled);
    }
    stage_close(s);
}

// The mean difference in 8-bit steps, and where it lies.
static double compare(test *t, picture actual, const char *golden_path, picture *difference) {
    param_image golden = {0};
    *difference = picture_filled(&t->memory, WIDTH, HEIGHT, 255);
    if (!file_exists(golden_path)) return INFINITY;
    CHECK_OK(t, image_read(&t->memory, golden_path, &golden, &t->err));
    CHECK(golden.width == WIDTH && golden.height == HEIGHT, "%s has another size", golden_path);
    picture expected = picture_from_gl(&t->memory, golden.rgba, WIDTH, HEIGHT);
    double sum = 0;
    for (int i = 0; i < BYTES; i++) {
        int step = abs(actual.rgb[i] - expected.rgb[i]);
        difference->rgb[i] = (uint8_t)min_int(8 * step, 255);
        sum += step;
    }
    return sum / BYTES;
}

TEST_EACH_PRODUCTION(every_scene_looks_like_its_golden) {
    stage *s = stage_open(t, bundled, "post.grain=0");
    const production *show = &s->project->show;
    int changed = 0;
    for (int i = 0; i < show->rows.count; i++) {
        const production_row *row = &show->rows.items[i];
        double seconds = row->start + 0.625 * row->duration + 0.1; // Just off the beat.
        const char *golden =
            arena_format(&t->memory, ORRERY_DATA "/tests/golden/%s/%s.png", bundled, row->label);
        picture actual = stage_capture(t, s, frame_at(seconds, WIDTH, HEIGHT)), difference;
        double mean = compare(t, actual, golden, &difference);
        // Processors round differently, which moves an edge or a hashed speck here and there.
        if (mean < 0.75) continue;
        const char *saved = arena_format(&t->memory, TEST_OUTPUT "/%s-%s.png", bundled, row->label);
        const char *map =
            arena_format(&t->memory, TEST_OUTPUT "/%s-%s-difference.png", bundled, row->label);
        CHECK_OK(t, picture_write_png(&actual, saved, &t->err) &&
                        picture_write_png(&difference, map, &t->err));
        print_error("%s differs by %.2f steps: see %s\n"
                    "  to repeat: ./run %s --capture a.png --time %g --size %dx%d "
                    "--set post.grain=0\n"
                    "  to accept, once you have looked: cp %s %s\n",
                    row->label, mean, map, bundled, seconds, WIDTH, HEIGHT, saved, golden);
        changed++;
    }
    stage_close(s);
    CHECK(changed == 0, "%d scenes of %s have changed", changed, bundled);
}

int main(void) {
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1); // The goldens are llvmpipe's.
    const struct CMUnitTest tests[] = {
        RUN(every_scene_is_finite_and_gives_the_same_bytes_in_any_order_of_seeking),
        RUN(every_scene_looks_like_its_golden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
