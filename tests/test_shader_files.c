// Includes, parameters and errors in users' shaders, on the real driver.
#include "support/process.h"
#include "support/stage.h"
#include <unistd.h>

TEST(includes_are_found_beside_the_file_and_pragma_once_holds) {
    test_write("parts/half.glsl", "#pragma once\nconst float HALF = 0.5;\n");
    test_write("parts/quarter.glsl",
               "#include \"half.glsl\"\r\nconst float QUARTER = HALF * HALF;");
    light_image image =
        stage_shade(t,
                    "#include \"parts/half.glsl\"\n"
                    "  #  include \"parts/quarter.glsl\" // Again.\n"
                    "/* #include \"nowhere.glsl\"\n"
                    "   uniform float hidden = nonsense; */\n"
                    "uniform vec2 pair = // [0, 9] Over two lines\n"
                    "    vec2(3.0f, 4);\n"
                    "vec4 scene(vec2 pixel) { return vec4(HALF, QUARTER, pair); }\n",
                    1, 1);
    vec4s got = light_at(image, 0, 0);
    CHECK(got.x == 0.5f && got.y == 0.25f && got.z == 3 && got.w == 4, "%g %g %g %g", got.x, got.y,
          got.z, got.w);
}

TEST(a_fault_is_mapped_to_the_file_and_line_where_it_was_written) {
    static const char *const faults[][2] = {
        {"#include \"lib/noise.glsl\"\n\nfloat f() { return unknown; }", "show/a.frag:3: "},
        {"#include \"lib/noise.glsl\"\n#include \"broken.glsl\"", "show/broken.glsl:2: "},
        {"\n#include \"ping.glsl\"", "show/pong.glsl:1: the includes form a cycle"},
        {"#include \"sdf.glsl\"", "no file \"sdf.glsl\"; did you mean \"lib/sdf.glsl\"?"},
        {"\n#include \"gone.glsl\"", "show/a.frag:2: no file \"gone.glsl\""},
        {"#include \"../secret.glsl\"", "show/a.frag:1: \"../secret.glsl\" is outside"},
        {"#include \"link.glsl\"", "show/a.frag:1: \"link.glsl\" is outside"},
        {"#version 330", "show/a.frag:1: Orrery writes the #version line"},
        {"\nuniform float speed;", "show/a.frag:2: nothing gives \"uniform float speed\" a value"},
        {"uniform float speed = 3.0; // [0, 1]", "show/a.frag:1: speed is 3.0, which is out of"},
        {"uniform float speed = 1.0 / 3.0;", "show/a.frag:1: "},
        {"uniform float r = 1.0;\nuniform float R = 2.0;", "could not tell the parameter \"R\""},
        {"/* open", "never closed"},
    };
    test_write("show/broken.glsl", "// Fine.\nfloat g() { return vec2(1.0); }\n");
    test_write("show/ping.glsl", "#include \"pong.glsl\"\n");
    test_write("show/pong.glsl", "#include \"ping.glsl\"\n");
    test_write("secret.glsl", "// Not the production's.\n");
    CHECK(symlink("../secret.glsl", "show/link.glsl") == 0, "cannot make a link");
    for (int i = 0; i < COUNT_OF(faults); i++) {
        test_write("show/a.frag",
                   arena_format(&t->memory, "%s\nvec3 scene(vec2 pixel) { return vec3(0.0); }\n",
                                faults[i][0]));
        const process *run = ORRERY(t, "show/a.frag", "--capture", "a.png", "--time", "0");
        CHECK(run->status == 1, "status %d for: %s", run->status, faults[i][0]);
        CHECK_CONTAINS(run->err, faults[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(includes_are_found_beside_the_file_and_pragma_once_holds),
        RUN(a_fault_is_mapped_to_the_file_and_line_where_it_was_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
