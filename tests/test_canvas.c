// The indexed-colour canvas: its verbs, and how it reaches the frame.
#include "load/image.h"
#include "support/imports.h"
#include "support/process.h"
#include <orrery/canvas.h>

static int count_of_color(canvas c, int color) {
    int count = 0;
    for (int i = 0; i < c.width * c.height; i++) count += c.pixels[i] == color;
    return count;
}

static void draw_shapes(canvas c, int x, int y) {
    canvas_ring(c, x + 5, y - 9, 12, 31, 1);
    canvas_box(c, x - 7, y + 11, 20, 40, 2);
    for (int i = 0; i < 24; i++) {
        int dx = (int)(70 * cosf((float)i)), dy = (int)(70 * sinf((float)i));
        canvas_line(c, x + i - dx, y + 9 - dy, x + dx, y + dy, 1 + i % 3, 3 + i);
    }
    canvas_plot(c, x - 1, y + 3, 99);
}

TEST(clipping_leaves_what_a_larger_canvas_shows) {
    canvas small = canvas_create(&t->memory, 24, 16), large = canvas_create(&t->memory, 200, 200);
    draw_shapes(small, 0, 0);
    draw_shapes(large, 100, 100);
    for (int y = 0; y < small.height; y++)
        for (int x = 0; x < small.width; x++)
            CHECK(canvas_peek(small, x, y) == canvas_peek(large, x + 100, y + 100), "%d %d", x, y);
}

TEST(a_line_has_both_its_ends_and_is_the_same_from_either) {
    canvas c = canvas_create(&t->memory, 16, 16);
    canvas_line(c, 1, 12, 13, 3, 1, 1);
    CHECK(canvas_peek(c, 1, 12) && canvas_peek(c, 13, 3) && count_of_color(c, 1) == 13, "its ends");
    canvas_line(c, 13, 3, 1, 12, 1, 0);
    CHECK(count_of_color(c, 1) == 0, "the way back differs");
    canvas_line(c, -CANVAS_REACH, -CANVAS_REACH, CANVAS_REACH, CANVAS_REACH, 1, 2);
    for (int i = 0; i < 16; i++) CHECK(canvas_peek(c, i, i) == 2, "the diagonal lacks %d", i);
}

TEST(a_ring_holds_the_pixels_between_its_radii) {
    canvas c = canvas_create(&t->memory, 41, 41);
    canvas_ring(c, 20, 20, 5, 13, 1);
    for (int y = -20; y <= 20; y++)
        for (int x = -20; x <= 20; x++)
            CHECK(canvas_peek(c, x + 20, y + 20) == (x * x + y * y >= 25 && x * x + y * y < 169),
                  "%d %d", x, y);
    canvas_ring(c, 20, 20, 0, CANVAS_REACH, 2);
    CHECK(count_of_color(c, 2) == 41 * 41, "a vast disc covers everything");
}

// 17 by 15 pixels, which show colours 1 to 255 in order. Colour i is (i, 255 - i, 7).
static picture chart_at(test *t, int width, int height) {
    test_write("show/demo.timeline", "chart 4\n");
    test_write("show/scenes/chart/chart.c",
               "#include <orrery/canvas.h>\n"
               "static void load(void *s, scene_loader *l) {\n"
               "    *(gfx_program *)s = canvas_program(l);\n"
               "}\n"
               "static void draw(const void *s, const scene_frame *f) {\n"
               "    uint32_t palette[256];\n"
               "    canvas c = canvas_create(f->scratch, 17, 15);\n"
               "    for (uint32_t i = 0; i < 256; i++) palette[i] = i << 16 | (255 - i) << 8 | 7;\n"
               "    for (int i = 0; i < 255; i++) c.pixels[i] = (uint8_t)(i + 1);\n"
               "    canvas_show(f, *(const gfx_program *)s, c, palette, 256);\n"
               "}\n"
               "const scene_desc scene_chart = {.name = \"chart\", .load = load, .draw = draw,\n"
               "    .state_size = sizeof(gfx_program), .as_is = true};\n");
    process *run = ORRERY(t, "show", "--native", "--capture", "chart.png", "--time", "0", "--size",
                          arena_format(&t->memory, "%dx%d", width, height));
    CHECK(run->status == 0, "%s", run->err);
    param_image image;
    CHECK_OK(t, image_read(&t->memory, "chart.png", &image, &t->err));
    return picture_from_gl(&t->memory, image.rgba, image.width, image.height);
}

static uint32_t chart_color(uint32_t i) { return i << 16 | (255 - i) << 8 | 7; }

TEST(it_is_shown_centred_at_a_whole_scale_in_the_very_bytes_of_its_palette) {
    picture shot = chart_at(t, 71, 56); // Three times is 51 by 45.
    for (int y = -5; y < 51; y++)
        for (int x = -10; x < 61; x++) {
            bool inside = x >= 0 && x < 51 && y >= 0 && y < 45;
            CHECK_COLOR(color_at(shot, x + 10, 50 - y),
                        chart_color(inside ? (uint32_t)(y / 3 * 17 + x / 3 + 1) : 0));
        }
}

TEST(a_smaller_frame_picks_pixels_and_blends_none) {
    picture shot = chart_at(t, 11, 10);
    uint32_t before = 0;
    for (int y = 9; y >= 0; y--)
        for (int x = 0; x < 11; x++) {
            uint32_t color = color_at(shot, x, y);
            CHECK_COLOR(color, chart_color(color >> 16));
            CHECK(color > before, "out of order at %d %d", x, y);
            before = color;
        }
    CHECK(before >> 16 == 255, "the far corner is cut off");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(clipping_leaves_what_a_larger_canvas_shows),
        RUN(a_line_has_both_its_ends_and_is_the_same_from_either),
        RUN(a_ring_holds_the_pixels_between_its_radii),
        RUN(it_is_shown_centred_at_a_whole_scale_in_the_very_bytes_of_its_palette),
        RUN(a_smaller_frame_picks_pixels_and_blends_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
