// The post chain's options: depth of field, flares, the gradient, grades and FXAA.
#include "support/stage.h"
#include <string.h>

enum { WIDTH = 320, HEIGHT = 180 };

#define PLAIN "post.grain=0 post.bloom=0 post.vignette=0 post.aberration=0 "
// A lamp on black, up and to the right of the centre.
#define LAMP                                                                                       \
    "vec3 scene(vec2 p) { return vec3(distance(p, vec2(220.0, 130.0)) < 4.0 ? 500.0 : 0.0); }\n"

static stage *open_scene(test *t, const char *source, const char *settings) {
    test_write("a.frag", source);
    return stage_open(t, "a.frag", arena_format(&t->memory, PLAIN "%s", settings));
}

static picture shoot(test *t, const char *source, const char *settings) {
    stage *s = open_scene(t, source, settings);
    picture shot = stage_capture(t, s, frame_at(1, WIDTH, HEIGHT));
    stage_close(s);
    return shot;
}

static int green(picture shot, int x, int y) { return picture_pixel(&shot, x, HEIGHT - 1 - y)[1]; }

// The width, in pixels, of the step from black to white about a column.
static int step_width(light_image image, int column, int y) {
    int width = 0;
    for (int x = column - 20; x < column + 20; x++)
        width += light_at(image, x, y).x > 0.02f && light_at(image, x, y).x < 0.98f;
    return width;
}

TEST(depth_of_field_blurs_by_the_thin_lens_and_never_over_what_is_sharp_in_front) {
    // White to the right of a line. Four bands, from the bottom: near, in focus, twice as far, and
    // a black thing in focus before a far white one.
    stage *s = open_scene(
        t,
        "#include \"kit/camera.glsl\"\n"
        "vec3 scene(vec2 p) {\n"
        "    float z = float[](5.0, 10.0, 20.0, p.x < 160.0 ? 10.0 : 9000.0)[int(p.y / 45.0)];\n"
        "    gl_FragDepth = camera_depth(z);\n"
        "    return vec3(float(p.x > 160.0)) + 1e-9 * camera_eye;\n"
        "}\n",
        "post.focus=10 post.blur=3");
    light_image image = stage_light(t, s, frame_at(1, WIDTH, HEIGHT));
    int near = step_width(image, 160, 22), far = step_width(image, 160, 112);
    CHECK_NEAR(near, 2 * 1.5 * 0.03 * HEIGHT, 4); // A hexagon's corners are at 1.5 radii.
    assert_int_equal(step_width(image, 160, 67), 0);
    CHECK_NEAR((double)far / near, 0.5, 0.15);
    CHECK_NEAR(light_at(image, 159, 157).x, 0, 0);
    CHECK_NEAR(light_at(image, 300, 112).x, 1, 0.002);
}

TEST(ghosts_lie_across_the_centre_and_streaks_along_the_row) {
    picture ghosts = shoot(t, LAMP, "post.ghosts=2"), streaks = shoot(t, LAMP, "post.streaks=1");
    CHECK(green(ghosts, 120, 63) > 10, "no ghost"); // At -1 / 1.5 of the lamp's place.
    assert_int_equal(green(ghosts, 120, 117), 0);
    for (int x = 200; x > 110; x--)
        CHECK(green(streaks, x, 130) >= green(streaks, x - 1, 130), "the streak has a bead at %d",
              x);
    CHECK(green(streaks, 140, 130) > 10, "no streak");
    assert_int_equal(green(streaks, 220, 100), 0);
    assert_int_equal(green(shoot(t, LAMP, "post.streaks=1 post.exposure=0.001"), 200, 130), 0);

    picture halo = shoot(t, LAMP, "post.halo=4");
    CHECK(green(halo, 149, 83) > 3,
          "no halo"); // 0.95 half heights from the lamp, through the centre.
}

TEST(a_gradient_tints_the_light_and_grades_blend) {
    const char *grey = "vec3 scene(vec2 p) { return vec3(0.1, 0.2, 0.4); }\n";
    picture plain = shoot(t, grey, ""), tinted = shoot(t, grey, "post.gradient_top=1,0,1");
    CHECK_NEAR(green(tinted, 9, 0), green(plain, 9, 0), 1);
    CHECK(green(tinted, 9, HEIGHT - 1) < 3, "the top is not tinted");
    picture straw = shoot(t, grey, "post.grade=2"), silver = shoot(t, grey, "post.grade=3");
    picture between = shoot(t, grey, "post.grade=2.5");
    CHECK(abs(silver.rgb[2] - silver.rgb[0]) < (plain.rgb[2] - plain.rgb[0]) / 4,
          "silver has colour");
    for (int i = 0; i < 3; i++) CHECK_NEAR(between.rgb[i], (straw.rgb[i] + silver.rgb[i]) / 2.0, 1);
}

TEST(fxaa_brings_a_stepped_edge_near_to_its_true_coverage) {
    const char *edge = "vec3 scene(vec2 p) { return vec3(p.y < 80.0 + p.x / 9.0 ? 50.0 : 0.0); }\n";
    double errors[2] = {0};
    for (int on = 0; on < 2; on++) {
        picture shot = shoot(t, edge, on ? "post.fxaa=true" : "");
        for (int x = 20; x < 300; x++) {
            double height = 0;
            for (int y = 0; y < HEIGHT; y++) height += green(shot, x, y) / 255.0;
            errors[on] += fabs(height - (80 + (x + 0.5) / 9)) / 280;
        }
    }
    CHECK_NEAR(errors[0], 0.25, 0.02);
    CHECK(errors[1] < 0.08, "it is off by %g of a pixel", errors[1]);
}

static void note_pass(void *user, const char *label, gfx_texture target) {
    (void)target;
    test *t = user;
    if (!strstr(t->err.text, label)) error_append(&t->err, "%s ", label);
}

TEST(an_effect_that_is_off_runs_no_pass) {
    stage *s = open_scene(
        t,
        "#include \"kit/camera.glsl\"\n"
        "vec3 scene(vec2 p) { gl_FragDepth = camera_depth(p.x); return camera_ray(p); }\n",
        "");
    gfx_observe(s->studio.gfx, note_pass, t);
    stage_capture(t, s, frame_at(1, WIDTH, HEIGHT));
    assert_string_equal(t->err.text, "a.frag post/bloom post/composite ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(depth_of_field_blurs_by_the_thin_lens_and_never_over_what_is_sharp_in_front),
        RUN(ghosts_lie_across_the_centre_and_streaks_along_the_row),
        RUN(a_gradient_tints_the_light_and_grades_blend),
        RUN(fxaa_brings_a_stepped_edge_near_to_its_true_coverage),
        RUN(an_effect_that_is_off_runs_no_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
