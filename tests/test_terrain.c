// The terrain library against finite differences and closed forms, on the real driver.
#include "support/stage.h"

enum { SIDE = 256, SAMPLES = SIDE * SIDE };

static light_image evaluate(test *t, const char *definitions, const char *body) {
    return stage_shade(t,
                       arena_format(&t->memory,
                                    "#include \"lib/terrain.glsl\"\n%s\n"
                                    "vec4 scene(vec2 pixel) {\n%s\n}\n",
                                    definitions, body),
                       SIDE, SIDE);
}

static void check_slopes(test *t, const char *height) {
    light_image slopes =
        evaluate(t, arena_format(&t->memory, "vec3 h(vec2 p) { return %s; }", height),
                 "vec2 p = 0.0371 * (pixel - 128.0), e = vec2(1.0 / 512.0, 0.0);\n"
                 "return vec4(h(p).yz, 256.0 * vec2(h(p + e).x - h(p - e).x, h(p + e.yx).x - h(p - "
                 "e.yx).x));");
    for (int i = 0; i < SAMPLES; i++) {
        // Slopes reach 10. Rounding `p` to 24 bits, over so short a difference, costs 0.005.
        CHECK_NEAR(slopes.pixels[i].x, slopes.pixels[i].z, 0.01);
        CHECK_NEAR(slopes.pixels[i].y, slopes.pixels[i].w, 0.01);
    }
}

TEST(value_noise_knows_its_slope) { check_slopes(t, "terrain_noise(p)"); }
TEST(exponential_noise_knows_its_slope) { check_slopes(t, "terrain_noise_exponential(p)"); }
TEST(turned_octaves_know_their_slope) { check_slopes(t, "terrain_fbm(p, 3, 0.5)"); }

TEST(lattice_heights_are_exponentially_distributed) {
    light_image heights =
        evaluate(t, "", "return vec4(terrain_noise_exponential(floor(pixel) - 128.0), 0.0);");
    for (int quarter = 1; quarter <= 24; quarter++) {
        double level = 0.25 * quarter, expected = exp(-level), above = 0;
        for (int i = 0; i < SAMPLES; i++) above += heights.pixels[i].x > level;
        // Four standard deviations of a binomial count.
        CHECK_NEAR(above / SAMPLES, expected, 4 * sqrt(expected * (1 - expected) / SAMPLES));
    }
}

TEST(gullies_run_down_the_slope) {
    light_image heights = evaluate(t, "", "return terrain_gullies(0.1 * pixel, vec2(0, 1)).xxxx;");
    double across = 0, down = 0;
    for (int y = 1; y < SIDE; y++)
        for (int x = 1; x < SIDE; x++) {
            across += fabsf(light_at(heights, x, y).x - light_at(heights, x - 1, y).x);
            down += fabsf(light_at(heights, x, y).x - light_at(heights, x, y - 1).x);
        }
    CHECK(across > 3 * down, "the ground varies by %g across and %g down", across, down);
}

TEST(a_step_with_no_margin_lands_on_a_plane) {
    // From 5 above the origin of the plane y = 0.3 x - 0.2 z, in any direction that meets it.
    light_image gaps = evaluate(t, "",
                                "vec3 dir = normalize(vec3(pixel / 128.0 - 1.0, -1.0).xzy);\n"
                                "vec2 slope = vec2(0.3, -0.2);\n"
                                "vec3 p = dir * terrain_room(5.0, slope, dir, 0.0);\n"
                                "return vec4(5.0 + p.y - dot(slope, p.xz));");
    for (int i = 0; i < SAMPLES; i++) CHECK_NEAR(gaps.pixels[i].x, 0, 1e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(value_noise_knows_its_slope),     RUN(exponential_noise_knows_its_slope),
        RUN(turned_octaves_know_their_slope), RUN(lattice_heights_are_exponentially_distributed),
        RUN(gullies_run_down_the_slope),      RUN(a_step_with_no_margin_lands_on_a_plane),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
