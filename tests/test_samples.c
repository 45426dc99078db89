// Frames of several samples: motion blur, smooth edges, and cuts that stay cuts.
#include "support/stage.h"

enum { SIZE = 32 };

static demo_request sampled(double seconds, int samples, double shutter) {
    demo_request request = frame_at(seconds, SIZE, SIZE);
    request.samples = samples;
    request.shutter = shutter;
    return request;
}

static float centre_light(test *t, stage *s, double seconds) {
    return light_at(stage_light(t, s, sampled(seconds, 16, 0.2)), SIZE / 2, SIZE / 2).x;
}

TEST(instants_are_averaged_in_linear_light_but_never_across_a_cut) {
    test_write(
        "show/scenes/lamp.frag",
        "uniform float level = 0.0;\nuniform float tracked = 0.0;\n"
        "vec3 scene(vec2 pixel) { return vec3(level + tracked + (time > 0.5 ? 0.0 : 40.0)); }\n");
    test_write("show/demo.timeline",
               "bpm = 60\nlamp 1\nlamp 4 level=3\n+ fade 1 at=1 from=1 to=1\n");
    test_write("show/sync/a.rocket", "<tracks><track name='lamp:tracked'><key row='0' value='0'/>"
                                     "<key row='32' value='8'/></track></tracks>");
    stage *s = stage_open(t, "show", "");
    CHECK_NEAR(centre_light(t, s, 0.5), 20, 0.02);
    CHECK_NEAR(centre_light(t, s, 0.55), 10, 0.02);
    static const double cuts[][3] = {{1, 0, 43}, {2, 3, 0}, {3, 0, 3}, {4, 3, 11}};
    for (int i = 0; i < COUNT_OF(cuts); i++) {
        CHECK_NEAR(centre_light(t, s, cuts[i][0] - 0.001), cuts[i][1], 0.02);
        CHECK_NEAR(centre_light(t, s, cuts[i][0]), cuts[i][2], 0.04);
    }
}

TEST(a_camera_that_jumps_is_a_cut_and_one_that_moves_is_blurred) {
    test_write("show/demo.timeline", "bpm = 60\nshots 4\n");
    test_write("show/scenes/shots/eye.frag",
               "#include \"kit/camera.glsl\"\n"
               "vec3 scene(vec2 pixel) { return vec3(camera_eye.x * camera_eye.x); }\n");
    test_write(
        "show/scenes/shots/shots.c",
        "#include <orrery/scene.h>\n"
        "static void load(void *s, scene_loader *l) { *(gfx_program *)s = scene_program(l, "
        "\"scenes/shots/eye.frag\"); }\n"
        "static camera_pose camera(const void *s, const scene_frame *f) {\n"
        "    return (camera_pose){.eye = VEC3(f->time < 2 ? 10 * (f->time - 1) : -2, 0, 1)};\n"
        "}\n"
        "static void draw(const void *s, const scene_frame *f) { scene_pass(f, "
        "&(gfx_pass_desc){.program = *(const gfx_program *)s}); }\n"
        "const scene_desc scene_shots = {\"shots\", sizeof(gfx_program), .load = load, .camera = "
        "camera, .draw = draw};\n");
    stage *s = stage_open_native(t, "show");
    CHECK_NEAR(centre_light(t, s, 1), 1.0 / 3, 0.003); // The mean of x * x from -1 to 1.
    CHECK_NEAR(centre_light(t, s, 2.01), 4, 0.003);
    CHECK_NEAR(centre_light(t, s, 1.99), (1000 - 8.9 * 8.9 * 8.9) / 3.3, 0.2); // From 8.9 to 10.
}

// The edge lies 0.3 of the way through the column after the middle.
static void check_edge(test *t, stage *s) {
    light_image image = stage_light(t, s, sampled(1, 64, 0));
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++)
            CHECK_NEAR(light_at(image, x, y).x, x == SIZE / 2 ? 0.3 : x < SIZE / 2,
                       x == SIZE / 2 ? 0.03 : 0.001);
    stage_close(s);
}

TEST(edges_of_shaders_and_of_geometry_get_their_true_coverage) {
    test_write("pixel.frag", "vec3 scene(vec2 pixel) { return vec3(float(pixel.x < 16.3)); }\n");
    check_edge(t, stage_open(t, "pixel.frag", ""));
    test_write(
        "point.frag",
        "vec3 scene(vec2 pixel) { return vec3(float(screen_point(pixel).x < 0.3 / 16.0)); }\n");
    check_edge(t, stage_open(t, "point.frag", ""));

    test_write("show/demo.timeline", "half 4\n");
    test_write("show/scenes/half/a.frag", "void main() { frag_color = vec4(1.0); }\n");
    test_write("show/scenes/half/a.vert", "#include \"kit/quad.glsl\"\n"
                                          "void main() { gl_Position = quad_position(2.0 * "
                                          "quad_corner() - vec2(2.0 - 0.3 / 16.0, 0.0)); }\n");
    test_write(
        "show/scenes/half/half.c",
        "#include <orrery/scene.h>\n"
        "static void load(void *s, scene_loader *l) {\n"
        "    *(gfx_program *)s = scene_geometry_program(l, \"scenes/half/a.vert\", "
        "\"scenes/half/a.frag\");\n"
        "}\n"
        "static void draw(const void *s, const scene_frame *f) {\n"
        "    gfx_clear(f->gfx, f->hdr);\n"
        "    scene_pass(f, &(gfx_pass_desc){.program = *(const gfx_program *)s, .quads = 1});\n"
        "}\n"
        "const scene_desc scene_half = {\"half\", sizeof(gfx_program), .load = load, .draw = "
        "draw};\n");
    check_edge(t, stage_open_native(t, "show"));
}

TEST(an_import_is_averaged_in_linear_light_too) {
    test_write("toy.frag",
               "void mainImage(out vec4 c, vec2 at) { c = vec4(float(at.x < 16.5)); }\n");
    picture shot = stage_capture(t, stage_open(t, "toy.frag", ""), sampled(1, 64, 0));
    CHECK_NEAR(*picture_pixel(&shot, 16, 5), 188, 4); // Half of the light, in sRGB.
    CHECK_NEAR(*picture_pixel(&shot, 15, 5), 255, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(instants_are_averaged_in_linear_light_but_never_across_a_cut),
        RUN(a_camera_that_jumps_is_a_cut_and_one_that_moves_is_blurred),
        RUN(edges_of_shaders_and_of_geometry_get_their_true_coverage),
        RUN(an_import_is_averaged_in_linear_light_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
