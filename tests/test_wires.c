// The kit's wires: how they hang, move and are drawn.
#include "support/stage.h"
#include <orrery/wires.h>
#include <string.h>

// One wire, in a wind that drops after `storm` seconds. The backdrop's first pixels hold its nodes,
// and a marched ball may stand before or behind it.
static const char SCENE[] =
    "#include <orrery/scene.h>\n#include <orrery/simulation.h>\n#include <orrery/wires.h>\n"
    "typedef struct { wire_set wires; gfx_program backdrop; } line;\n"
    "static void load(void *state, scene_loader *l) { line *s = state;"
    "  s->wires = wires_load(l, \"white.frag\"); s->backdrop = scene_program(l, \"back.frag\"); }"
    "static void start(const void *s, void *world, const scene_frame *f) {"
    "  *(wire_motion *)world = wires_start(f, s); }"
    "static void step(const void *s, void *world, const scene_frame *f) {"
    "  float wind = f->time < scene_float(f, \"storm\") ? scene_float(f, \"wind\") : 0;"
    "  wires_step(f, s, *(wire_motion *)world, VEC3(0.3f * wind, 0, wind)); }"
    "static const simulation_desc swaying = {sizeof(wire_motion), start, step};"
    "static void bake(void *s, const scene_frame *f) {"
    "  wires_hang(f, s, &(wire){VEC3(-2, 0, 0), VEC3(2, 1, 0), scene_float(f, \"slack\"),"
    "                           scene_float(f, \"radius\")}, 1);"
    "  scene_simulate(f, &swaying); }"
    "static camera_pose camera(const void *s, const scene_frame *f) {"
    "  return (camera_pose){.eye = VEC3(0, 0, 4), .focal = 2}; }"
    "static void draw(const void *state, const scene_frame *f) {"
    "  const line *s = state; const wire_motion *motion = f->world;"
    "  wires_provide(f, &s->wires, *motion);"
    "  scene_pass(f, &(gfx_pass_desc){.program = s->backdrop, .target = f->hdr,"
    "                                 .depth = scene_depth(f)});"
    "  wires_draw(f, &s->wires, *motion, f->hdr, scene_depth(f)); }"
    "const scene_desc scene_line = {.name = \"line\", .state_size = sizeof(line),"
    "  .params = (const param_desc[]){FLOAT_PARAM(\"slack\", 0.3f, 0, 9, \"\"),"
    "    FLOAT_PARAM(\"radius\", 0.02f, 0, 1, \"\"), FLOAT_PARAM(\"wind\", 0, 0, 0, \"\"),"
    "    FLOAT_PARAM(\"storm\", 99, 0, 0, \"\"), {0}},"
    "  .load = load, .bake = bake, .camera = camera, .draw = draw};\n";

static const char BACKDROP[] =
    "#include \"kit/march.glsl\"\n#include \"kit/wires.glsl\"\n"
    "uniform float ball = 99.0;\n"
    "float field(Probe at) { return distance(at.point, vec3(0.0, 0.4, ball)) - 0.5; }\n"
    "vec3 scene(vec2 pixel) {\n"
    "  vec3 dir = camera_ray(pixel);\n"
    "  gl_FragDepth = march_depth(dir, march(March(camera_eye, dir, vec2(0, 9), 0.01, 40)));\n"
    "  return pixel.y < 1.0 ? wire_node(0, min(int(pixel.x), WIRE_LINKS)) : vec3(0.0);\n"
    "}\n";

enum { SIZE = 64, PIXELS_PER_METRE = 16 };

static stage *open_line(test *t, const char *keys) {
    test_write("scenes/line/line.c", SCENE);
    test_write("back.frag", BACKDROP);
    test_write("white.frag", "#include \"kit/wire_surface.glsl\"\n"
                             "void main() { frag_color = vec4(wire_coverage()); }\n");
    test_write("demo.timeline", arena_format(&t->memory, "bpm = 60\nline 60 %s\n", keys));
    return stage_open_native(t, ".");
}

static light_image at(test *t, stage *s, double seconds) {
    return stage_light(t, s, frame_at(seconds, SIZE, SIZE));
}

static bool same_bytes(const void *a, const void *b) {
    return memcmp(a, b, sizeof(vec4s) * SIZE * SIZE) == 0;
}

// The width of wire, in pixels, that a column of the picture crosses.
static float column_light(light_image image, int x) {
    float sum = 0;
    for (int y = 1; y < SIZE; y++) sum += light_at(image, x, y).r;
    return sum;
}

// The curve a cosh((x - b) / a) + c through (-2, 0) and (2, 1), of length 1.3 sqrt(17).
static double catenary(double x) {
    const double a = 1.51580, b = -0.28615;
    return a * (cosh((x - b) / a) - cosh((-2 - b) / a));
}

TEST(a_wire_sways_in_the_wind_and_comes_to_rest_as_a_catenary) {
    stage *s = open_line(t, "wind=10 storm=2");
    CHECK(light_at(at(t, s, 1.5), WIRE_NODES / 2, 0).z > 0.3f, "the wind did not move it");
    light_image nodes = at(t, s, 30);
    for (int i = 0; i < WIRE_NODES; i++) {
        // The sag is 1.5 m. Fifteen straight links hang a few millimetres below the curve.
        vec4s node = light_at(nodes, i, 0);
        CHECK_NEAR(node.y, catenary(node.x), 0.01);
        CHECK_NEAR(node.z, 0, 0.005);
    }
}

TEST(any_order_of_seeking_gives_the_bytes_of_playing_through) {
    static const int order[] = {200, 7, 130, 119, 120, 0, 250, 61};
    stage *s = open_line(t, "wind=10");
    light_image played[251];
    for (int i = 0; i < COUNT_OF(played); i++) played[i] = at(t, s, i / 60.0);
    stage_close(s);
    s = open_line(t, "wind=10");
    CHECK(!same_bytes(played[119].pixels, played[120].pixels), "nothing moves");
    for (int i = 0; i < COUNT_OF(order); i++)
        CHECK(same_bytes(at(t, s, order[i] / 60.0).pixels, played[order[i]].pixels),
              "step %d differs", order[i]);
}

TEST(no_wind_makes_a_taut_or_a_slack_wire_explode) {
    static const char *const cases[] = {"slack=0 wind=300", "slack=1 wind=300", "wind=1e9"};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        stage *s = open_line(t, cases[i]);
        for (int second = 1; second <= 6; second++) {
            vec4s node = light_at(at(t, s, second), WIRE_NODES / 2, 0);
            CHECK(glms_vec3_norm(glms_vec3(node)) < 12, "%s threw it to z = %g", cases[i], node.z);
        }
        stage_close(s);
    }
}

TEST(a_wire_keeps_its_true_width_in_every_column_however_thin_it_is) {
    static const float radii[] = {0.1f, 0.02f, 0.002f};
    for (int i = 0; i < COUNT_OF(radii); i++) {
        stage *s = open_line(t, arena_format(&t->memory, "slack=0 radius=%g", radii[i]));
        light_image image = at(t, s, 0);
        // It rises by 1 in 4, so a column cuts it on the slant.
        float width = 2 * radii[i] * PIXELS_PER_METRE * sqrtf(17) / 4;
        for (int x = 4; x < SIZE - 4; x++) CHECK_NEAR(column_light(image, x), width, 0.15 * width);
        stage_close(s);
    }
}

TEST(a_wire_passes_before_and_behind_a_marched_surface) {
    stage *s = open_line(t, "slack=0 ball=1");
    light_image image = at(t, s, 0);
    CHECK(column_light(image, SIZE / 2) == 0, "it shows through the ball");
    CHECK(column_light(image, 8) > 0.5f, "it is hidden beside the ball");
    stage_close(s);
    s = open_line(t, "slack=0 ball=-1");
    CHECK(column_light(at(t, s, 0), SIZE / 2) > 0.5f, "a ball behind it hides it");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_wire_sways_in_the_wind_and_comes_to_rest_as_a_catenary),
        RUN(any_order_of_seeking_gives_the_bytes_of_playing_through),
        RUN(no_wind_makes_a_taut_or_a_slack_wire_explode),
        RUN(a_wire_keeps_its_true_width_in_every_column_however_thin_it_is),
        RUN(a_wire_passes_before_and_behind_a_marched_surface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
