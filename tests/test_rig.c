// Wires, the flock and a directed camera, in scenes that are only a shader.
#include "load/file.h"
#include "support/release.h"
#include "support/stage.h"
#include <string.h>

enum { SIZE = 64, MIDDLE = SIZE / 2, PIXELS_PER_METRE = 16 };

// A red wire and green birds about the origin, and a black ball that may hide them. Their blue is
// the distance that their lighting was told. A focal length of 2 makes the frame 4 m high there.
#define YARD                                                                                       \
    "#include \"kit/march.glsl\"\n"                                                                \
    "#include \"kit/with_flock.glsl\"\n"                                                           \
    "#include \"kit/with_wires.glsl\"\n"                                                           \
    "uniform int wire_count = 1;\n"                                                                \
    "uniform float height = 0.0;\n"                                                                \
    "uniform vec3 home = vec3(0.0, 0.0, 99.0);\n"                                                  \
    "uniform vec4 ball = vec4(0.0, 99.0, 0.0, 0.5);\n"                                             \
    "float field(Probe at) { return distance(at.point, ball.xyz) - ball.w; }\n"                    \
    "vec3 wire_light(vec3 p, vec3 n) { return vec3(1.0, 0.0, camera_space(p).z); }\n"              \
    "vec3 bird_light(vec3 p, vec3 n) { return vec3(0.0, 1.0, camera_space(p).z); }\n"              \
    "Flock flock() { return Flock(home + vec3(0.0, 0.0, -0.1 * time), 0.002, 0.1); }\n"            \
    "vec3 scene(vec2 pixel) {\n"                                                                   \
    "  vec3 dir = camera_ray(pixel);\n"                                                            \
    "  gl_FragDepth = march_depth(dir, march(March(camera_eye, dir, vec2(0, 20), 0.01, 40)));\n"   \
    "  return vec3(0.0);\n"                                                                        \
    "}\n"
#define WIRE(y)                                                                                    \
    "Wire wire(int i) { return Wire(vec3(-3, " y ", 0), vec3(3, " y ", 0), 0., .03); }\n"

static void write_yard(test *t, const char *keys) {
    test_write("scenes/yard.frag", YARD WIRE("height"));
    test_write("demo.timeline",
               arena_format(&t->memory, "bpm = 60\nyard 60 eye=0,0,4 fov=53.13 %s\n", keys));
}

static stage *open_yard(test *t, const char *keys) {
    write_yard(t, keys);
    return stage_open(t, ".", "");
}

static light_image at(test *t, stage *s, double seconds) {
    return stage_light(t, s, frame_at(seconds, SIZE, SIZE));
}

static bool same_bytes(light_image a, light_image b) {
    return memcmp((const char *)a.pixels, (const char *)b.pixels, sizeof(vec4s) * SIZE * SIZE) == 0;
}

// The light in the columns from `left` up to `right`. Its w is the sum of red times height.
static vec4s sum_of(light_image image, int left, int right) {
    vec4s sum = {0};
    for (int y = 0; y < SIZE; y++)
        for (int x = left; x < right; x++) {
            vec4s light = light_at(image, x, y);
            light.w = light.r * ((float)y + 0.5f - MIDDLE) / PIXELS_PER_METRE;
            sum = glms_vec4_add(sum, light);
        }
    return sum;
}

// In metres above the middle of the frame. Beside its anchor, it hardly sags or sways.
static float wire_height(light_image image) {
    vec4s column = sum_of(image, 0, 1);
    return column.w / column.r;
}

#define CHECK_HEIGHT(image, metres) CHECK_NEAR(wire_height(image), metres, 0.1) // It sags by 4 cm.

TEST(wires_and_birds_pass_before_and_behind_a_marched_surface) {
    stage *s = open_yard(t, "home=0,0,0 ball=0,0,1.5,0.7");
    light_image image = at(t, s, 0);
    CHECK(sum_of(image, MIDDLE - 8, MIDDLE + 8).b == 0, "something shows through the ball");
    CHECK(sum_of(image, 0, 1).r > 0.5f, "the wire is hidden beside the ball");
    stage_close(s);
    s = open_yard(t, "home=0,0,0 ball=0,0,-1.5,1");
    vec4s seen = sum_of(at(t, s, 0), MIDDLE - 4, MIDDLE + 4);
    CHECK(seen.r > 4 && seen.g > 2, "a ball behind them hides them: %g, %g", seen.r, seen.g);
}

TEST(the_shader_places_and_lights_them) {
    stage *s = open_yard(t, "height=1");
    CHECK_HEIGHT(at(t, s, 0), 1);
    vec4s wire = sum_of(at(t, s, 0), 0, SIZE);
    CHECK_NEAR(wire.b / wire.r, 4, 0.05); // Its near side is 3 cm from its axis.
    stage_close(s);

    s = open_yard(t, "wire_count=0 home=0,0,-1");
    for (int second = 0; second <= 20; second += 20) {
        vec4s birds = sum_of(at(t, s, second), 0, SIZE);
        CHECK(birds.r == 0, "there is a wire");
        CHECK_NEAR(birds.b / birds.g, 5 + 0.1 * second, 0.3); // They stray by 150 m times 0.002.
    }
}

TEST(they_share_a_camera_of_parameters_tracks_or_keys) {
    test_write("sync/a.rocket", "<sync><tracks><track name=\"yard:roll\">"
                                "<key row=\"0\" value=\"0\" interpolation=\"0\"/>"
                                "<key row=\"8\" value=\"180\" interpolation=\"0\"/>"
                                "</track></tracks></sync>");
    stage *s = open_yard(t, "height=1 wind=0,0,0");
    CHECK_HEIGHT(at(t, s, 0), 1);
    CHECK_HEIGHT(at(t, s, 1.5), -1);
    stage_close(s);
    test_write("camera.keys", "0 eye=0,2,4 target=0,2,0 fov=53.13\n");
    CHECK_HEIGHT(at(t, open_yard(t, "height=0.5"), 0), -1.5);
}

TEST(depth_of_field_keeps_a_wire_sharp_at_the_focus_and_blurs_it_elsewhere) {
    float peaks[2] = {0};
    for (int i = 0; i < COUNT_OF(peaks); i++) {
        stage *s = open_yard(t, i ? "post.blur=3 post.focus=1" : "post.blur=3 post.focus=4");
        light_image image = stage_light(t, s, frame_at(0, 256, 256));
        for (int y = 0; y < 256; y++) peaks[i] = fmaxf(peaks[i], light_at(image, 128, y).r);
        stage_close(s);
    }
    CHECK(peaks[0] > 0.9f && peaks[1] < 0.6f, "%g in focus, %g out of it", peaks[0], peaks[1]);
}

TEST(any_order_of_seeking_gives_the_bytes_of_playing_through) {
    static const int order[] = {130, 7, 119, 120, 0, 150, 61};
    stage *s = open_yard(t, "home=0,1,0 wind=3,9,9");
    light_image played[151];
    for (int i = 0; i < COUNT_OF(played); i++) played[i] = at(t, s, i / 60.0);
    stage_close(s);
    CHECK(sum_of(played[119], 0, 9).w != sum_of(played[120], 0, 9).w, "the wire does not move");
    s = open_yard(t, "home=0,1,0 wind=3,9,9");
    for (int i = 0; i < COUNT_OF(order); i++)
        CHECK(same_bytes(at(t, s, order[i] / 60.0), played[order[i]]), "step %d differs", order[i]);
}

static void close_project(void *opened) { project_close(opened); }

static void reload(test *t, stage *s, const char *shader) {
    test_write("scenes/yard.frag", shader);
    project *fresh = project_open(".", NULL, &t->err);
    CHECK_OK(t, fresh);
    *LIST_PUSH(&t->memory, t->closers) = (test_closer){close_project, fresh};
    CHECK_OK(t, demo_switch(s->studio.demo, &fresh->show, &t->err));
}

TEST(a_reload_hangs_the_wires_anew) {
    stage *s = open_yard(t, "wind=0,0,1");
    light_image before = at(t, s, 1.5);
    reload(t, s, YARD WIRE("height - 1.0"));
    CHECK_HEIGHT(at(t, s, 1.5), -1);
    reload(t, s,
           "#include \"kit/shot.glsl\"\nuniform vec3 wind = vec3(0.0);\n"
           "vec3 scene(vec2 pixel) { return camera_eye; }\n");
    CHECK_NEAR(light_at(at(t, s, 1.5), 0, 0).z, 4, 0);
    reload(t, s, YARD WIRE("height"));
    CHECK(same_bytes(at(t, s, 1.5), before), "it is not as it was");
}

TEST(mistakes_are_explained_and_a_wire_that_cannot_hang_is_left_out) {
    write_yard(t, "wire_count=3000");
    CHECK_CONTAINS(ORRERY(t, ".", "--capture", "a.png", "--time", "0", "--size", "8x8")->err,
                   "yard: a scene may have 2,048 wires; lower \"wire_count\"");
    test_write("scenes/yard.frag", YARD);
    CHECK_CONTAINS(ORRERY(t, "list", ".")->err, "define Wire wire(int index)");

    test_write("lone.frag", YARD "Wire wire(int i) { return Wire(vec3(0), vec3(0), 0., 1.); }\n");
    CHECK_NEAR(sum_of(at(t, stage_open(t, "lone.frag", ""), 1), 0, SIZE).r, 0, 0);
}

TEST(each_whole_scene_in_the_documents_draws) {
    static const char *const pages[] = {"wires", "flock", "distance-fields", "terrain"};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        const char *rest =
            test_read(t, arena_format(&t->memory, ORRERY_DATA "/docs/%s.md", pages[i]));
        CHECK_CONTAINS(rest, "a whole scene");
        while ((rest = strstr(rest, "a whole scene")) != NULL) {
            rest = strstr(rest, "```glsl\n") + strlen("```glsl\n");
            test_write("a.frag", arena_string(&t->memory, rest, strcspn(rest, "`")));
            stage *s = stage_open(t, "a.frag", "post.blur=1");
            stage_check_finite(t, s, frame_at(1, SIZE, SIZE));
            stage_close(s);
        }
    }
}

TEST(the_example_packs_and_looks_as_in_the_tool) {
    desktop d = desktop_open(t);
    release r = release_pack(t, &d, ORRERY_DATA "/examples/lanterns", "linux");
    int steps = release_picture_difference(t, &r, "close+1").most;
    CHECK(steps <= 1, "it is %d steps from the tool's", steps);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(wires_and_birds_pass_before_and_behind_a_marched_surface),
        RUN(the_shader_places_and_lights_them),
        RUN(they_share_a_camera_of_parameters_tracks_or_keys),
        RUN(depth_of_field_keeps_a_wire_sharp_at_the_focus_and_blurs_it_elsewhere),
        RUN(any_order_of_seeking_gives_the_bytes_of_playing_through),
        RUN(a_reload_hangs_the_wires_anew),
        RUN(mistakes_are_explained_and_a_wire_that_cannot_hang_is_left_out),
        RUN(each_whole_scene_in_the_documents_draws),
        RUN(the_example_packs_and_looks_as_in_the_tool),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
