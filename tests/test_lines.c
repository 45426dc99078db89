// Glowing lines, drawn by a scene in C and measured in linear light.
#include "support/stage.h"

enum { SIDE = 200 };

// The camera is at the origin and looks along -z, where the frame spans x and y from z to -z.
static const char scene_source[] =
    "#include <orrery/lines.h>\n"
    "static void load(void *pen, scene_loader *l) { *(const void **)pen = scene_use(l, "
    "&lines_part); }\n"
    "static camera_pose camera(const void *pen, const scene_frame *f) {\n"
    "    return (camera_pose){.target = {{0, 0, -1}}, .focal = 1}; }\n"
    "static void draw(const void *pen, const scene_frame *f) {\n"
    "    glow_line lines[] = {%s};\n"
    "    gfx_clear(f->gfx, f->hdr);\n"
    "    lines_draw(f, *(const void *const *)pen, &(line_list){lines, COUNT_OF(lines)},\n"
    "               &(gfx_pass_desc){0}); }\n"
    "const scene_desc scene_a = {\"a\", sizeof(void *), .load = load, .camera = camera, .draw = "
    "draw};\n";

#define LINE(x0, y0, z0, x1, y1, z1, radius)                                                       \
    "{{{" #x0 "," #y0 "," #z0 "}}, {{" #x1 "," #y1 "," #z1 "}}, {{1, 1, 1}}, " #radius "},"

static light_image drawn(test *t, const char *lines) {
    test_write("show/demo.timeline", "a 4\n");
    test_write("show/scenes/a/a.c", arena_format(&t->memory, scene_source, lines));
    stage *s = stage_open_native(t, "show");
    light_image image = stage_light(t, s, frame_at(0, SIDE, SIDE));
    stage_close(s);
    return image;
}

static double column_light(light_image image, int x) {
    double sum = 0;
    for (int y = 0; y < SIDE; y++) sum += light_at(image, x, y).g;
    return sum;
}

// It crosses ten rows of pixels, so its columns meet it at every offset from their centres.
TEST(a_slanting_hairline_has_no_steps_and_its_light_follows_its_width) {
    light_image thin = drawn(t, LINE(-1, 0, -1, 1, 0.1, -1, 0.001));
    light_image thick = drawn(t, LINE(-1, 0, -1, 1, 0.1, -1, 0.02));
    for (int x = 20; x < SIDE - 20; x++) // Sampling a kernel 3 pixels wide ripples by about 2%.
        CHECK_NEAR(column_light(thin, x) / column_light(thick, SIDE / 2), 1.0 / 20, 0.04 / 20);
}

TEST(lines_laid_end_to_end_join_with_no_bead_and_no_gap) {
    light_image image = drawn(t, LINE(-1, 0, -1, 0, 0, -1, 0.02) LINE(0, 0, -1, 1, 0, -1, 0.02));
    for (int x = 80; x < 120; x++) // Half floats have 11 bits.
        CHECK_NEAR(light_at(image, x, SIDE / 2).g, light_at(image, 50, SIDE / 2).g, 0.003);
}

TEST(a_line_widens_as_it_nears_and_is_cut_off_behind_the_eye) {
    light_image image = drawn(t, LINE(1, 0, -20, 1, 0, 5, 0.01) LINE(-1, 0, 1, -1, 1, 2, 0.01));
    // At x on the screen it is 1 / x away. The taper of its quad bends this by a few percent.
    CHECK_NEAR(column_light(image, 180) / column_light(image, 140), 2, 0.1);
    for (int x = 0; x < SIDE / 2; x++) CHECK(column_light(image, x) == 0, "light in column %d", x);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_slanting_hairline_has_no_steps_and_its_light_follows_its_width),
        RUN(lines_laid_end_to_end_join_with_no_bead_and_no_gap),
        RUN(a_line_widens_as_it_nears_and_is_cut_off_behind_the_eye),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
