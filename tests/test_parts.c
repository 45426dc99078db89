// The parameters of a part that scenes share.
#include "support/release.h"
#include "support/stage.h"

// The part's bake reads `paint`, and the pass that it lends its users reads `glow`.
static void write_show(test *t, const char *rows) {
    test_write(
        "scenes/room/room.c",
        "#include <orrery/scene.h>\n"
        "typedef struct { gfx_program paint, shine; } lamp;\n"
        "static void lamp_load(void *state, scene_loader *l) { lamp *s = state;"
        "  s->paint = scene_program(l, \"paint.frag\");"
        "  s->shine = scene_program(l, \"shine.frag\"); }"
        "static void lamp_bake(void *state, const scene_frame *f) {"
        "  gfx_texture map = gfx_texture_create(f->gfx, &(gfx_texture_desc){0, 1, 1});"
        "  scene_pass(f, &(gfx_pass_desc){.program = ((lamp *)state)->paint, .target = map});"
        "  scene_provide(f, gfx_sampler(\"map\", map)); }"
        "static const scene_desc lamp_part = {.name = \"lamp\", .state_size = sizeof(lamp),"
        "  .load = lamp_load, .bake = lamp_bake};"
        "static void load(void *s, scene_loader *l) {"
        "  *(const lamp **)s = scene_use(l, &lamp_part); }"
        "static void draw(const void *s, const scene_frame *f) {"
        "  scene_pass(f, &(gfx_pass_desc){.program = (*(lamp *const *)s)->shine}); }"
        "const scene_desc scene_room = {.name = \"room\", .state_size = sizeof(lamp *),"
        "  .load = load, .draw = draw};\n");
    test_write("paint.frag", "uniform float paint = 0.5;\n"
                             "vec3 scene(vec2 pixel) { return vec3(paint); }\n");
    test_write("shine.frag", "uniform float glow = 2.0;\nuniform sampler2D map;\n"
                             "vec3 scene(vec2 p) { return glow * texture(map, p).rgb; }\n");
    test_write("demo.timeline", arena_format(&t->memory, "bpm = 60\n%s", rows));
}

TEST(a_parameter_of_a_parts_shader_is_set_by_each_row_that_uses_it) {
    write_show(t, "room 1\nroom 1 glow=0.5\n");
    stage *s = stage_open_native(t, ".");
    CHECK_NEAR(stage_light(t, s, frame_at(0.5, 1, 1)).pixels->r, 1, 0);
    CHECK_NEAR(stage_light(t, s, frame_at(1.5, 1, 1)).pixels->r, 0.25, 0);

    desktop d = desktop_open(t);
    CHECK(ORRERY(t, "pack", ".", "--native", "-o", "demo")->status == 0, "it did not pack");
    const process *run =
        COMMAND(t, d.display, "./demo", "--capture", "a.png", "--time", "1.5", "--size", "8x8");
    CHECK(run->status == 0, "%s", run->err);
}

TEST(setting_what_a_parts_bake_read_is_explained) {
    write_show(t, "room 1 paint=1\n");
    CHECK_CONTAINS(ORRERY(t, ".", "--native", "--capture", "a.png", "--time", "0")->err,
                   "lamp: a part is baked once for all scenes, so none can set what its bake "
                   "reads; change the initial value of \"paint\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_parameter_of_a_parts_shader_is_set_by_each_row_that_uses_it),
        RUN(setting_what_a_parts_bake_read_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
