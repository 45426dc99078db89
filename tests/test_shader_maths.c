// The shader library against closed forms, on the real driver. Inputs come from the pixel's
// position, so that the compiler cannot work the answers out beforehand.
#include "support/stage.h"
#include <orrery/noise.h>

static light_image evaluate(test *t, const char *file, const char *body, int width, int height) {
    return stage_shade(
        t,
        arena_format(&t->memory, "#include \"%s\"\nvec4 scene(vec2 pixel) {\n%s\n}\n", file, body),
        width, height);
}

TEST(a_uniform_medium_obeys_beer_and_lambert_in_any_number_of_steps) {
    // Across: 1 to 64 steps over a length of 2. Up: extinctions from 1/4096 to 8.
    light_image rays =
        evaluate(t, "lib/volume.glsl",
                 "int steps = int(pixel.x) + 1;\n"
                 "float extinction = exp2(floor(pixel.y) - 12.0);\n"
                 "vec4 ray = VOLUME_CLEAR;\n"
                 "for (int i = 0; i < steps; i++)\n"
                 "    ray = volume_step(ray, vec3(3.0), extinction, 2.0 / float(steps));\n"
                 "return ray;",
                 64, 16);
    for (int y = 0; y < 16; y++)
        for (int x = 0; x < 64; x++) {
            double extinction = exp2(y - 12), through = exp(-2 * extinction);
            // A driver's exp is good to a few parts in a million, and 64 of them multiply.
            CHECK_NEAR(light_at(rays, x, y).w / through, 1, 3e-4);
            CHECK_NEAR(light_at(rays, x, y).x * extinction / (3 * (1 - through)), 1, 3e-4);
        }
}

TEST(the_phase_function_averages_to_one_and_its_mean_cosine_is_g) {
    enum { SLICES = 4096 };
    light_image phase = evaluate(t, "lib/volume.glsl",
                                 "float cosine = 2.0 * pixel.x / resolution.x - 1.0;\n"
                                 "float g = 0.2 * floor(pixel.y) - 0.8;\n"
                                 "return vec4(henyey_greenstein(cosine, g), cosine, g, 0.0);",
                                 SLICES, 9);
    for (int y = 0; y < 9; y++) {
        double mean = 0,
               mean_cosine = 0; // Equal steps of the cosine are equal areas of the sphere.
        for (int x = 0; x < SLICES; x++) {
            mean += light_at(phase, x, y).x / SLICES;
            mean_cosine += light_at(phase, x, y).x * light_at(phase, x, y).y / SLICES;
        }
        CHECK_NEAR(mean, 1, 1e-4); // The midpoint rule's error at the sharpest peak is 3e-5.
        CHECK_NEAR(mean_cosine, 0.2 * y - 0.8, 1e-4);
    }
}

// A sampler repeats any texture, so what must be shown is that there is no seam: neighbouring
// voxels differ no more across the volume's faces than anywhere else.
TEST(the_noise_volume_has_no_seam_on_any_axis) {
    enum { SIZE = 128 };
    light_image steps =
        evaluate(t, "kit/noise_volume.glsl",
                 "vec2 sum = vec2(0.0);\n"
                 "for (int i = 0; i < 1024; i++) {\n"
                 "    vec3 a = vec3(pixel.x, 4.0 * vec2(i & 31, i >> 5) + 0.5), b = a + vec3(1.0, "
                 "0.0, 0.0);\n"
                 "    for (int turn = 0; turn < int(pixel.y); turn++) a = a.zxy, b = b.zxy;\n"
                 "    sum += abs(volume_noise(a / 128.0) - volume_noise(b / 128.0));\n"
                 "}\n"
                 "return vec4(sum / 1024.0, 0.0, 0.0);",
                 SIZE, 3);
    for (int axis = 0; axis < 3; axis++)
        for (int channel = 0; channel < 2; channel++) {
            float roughest = 0;
            for (int x = 0; x < SIZE - 1; x++)
                roughest = fmaxf(roughest, light_at(steps, x, axis).raw[channel]);
            float seam = light_at(steps, SIZE - 1, axis).raw[channel];
            CHECK(roughest > 0.005f, "the volume is flat");
            // Unrelated voxels would differ about five times as much.
            CHECK(seam < 1.2f * roughest, "a seam of %g, against %g inside", seam, roughest);
        }
}

TEST(hit_sphere_keeps_a_distant_moon_round) {
    vec4s hit = light_at(evaluate(t, "lib/hit.glsl",
                                  "return hit_sphere(vec3(0.0, 1.2 * pixel.y, -2e5 * pixel.x),\n"
                                  "                  vec3(0.0, 0.0, 2.0 * pixel.x), 1.0).xyxy;",
                                  1, 1),
                         0, 0);
    CHECK_NEAR(hit.y - hit.x, 1.6, 0.02); // The chord at 0.6. Floats near 1e5 are 0.008 apart.
}

TEST(c_and_glsl_draw_the_same_random_numbers) {
    light_image drawn = evaluate(t, "lib/hash.glsl",
                                 "return vec4(hash_unit(uint(pixel.x), uint(pixel.y)));", 64, 4);
    for (int id = 0; id < 64; id++)
        for (int k = 0; k < 4; k++)
            CHECK_NEAR(light_at(drawn, id, k).x, hash_unit((uint32_t)id, (uint32_t)k), 0);
}

TEST(the_quick_srgb_curve_is_within_a_quarter_step_of_the_standard) {
    light_image curve = evaluate(t, "lib/color.glsl",
                                 "float linear = pow(pixel.x / resolution.x, 3.0);\n"
                                 "return vec4(srgb_encode(vec3(linear)), linear);",
                                 1024, 1);
    for (int x = 0; x < 1024; x++) {
        double linear = light_at(curve, x, 0).w;
        double exact = linear < 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055;
        CHECK_NEAR(255 * light_at(curve, x, 0).x, 255 * exact, 0.25);
    }
}

TEST(a_white_metal_reflects_nearly_all_light_when_smooth_and_never_more) {
    // Lights over the hemisphere, in equal areas. The eye is 30 degrees from the normal.
    enum { SIDE = 256 };
    static const float roughnesses[] = {0.35f, 0.6f, 1};
    for (int i = 0; i < COUNT_OF(roughnesses); i++) {
        const char *body = arena_format(
            &t->memory,
            "vec2 at = pixel / resolution;\n"
            "vec2 around = sqrt(1.0 - at.y * at.y) * vec2(cos(TAU * at.x), sin(TAU * at.x));\n"
            "return light_ggx(Material(vec3(1.0), %f, 1.0), vec3(0.0, 0.0, 1.0),\n"
            "                 vec3(0.5, 0.0, 0.866), vec3(around, at.y)).rgbb;",
            roughnesses[i]);
        light_image sent = evaluate(t, "lib/lighting.glsl", body, SIDE, SIDE);
        double albedo = 0; // The hemisphere is 2 pi, and the unit of light is 1 / pi.
        for (int k = 0; k < SIDE * SIDE; k++) albedo += 2.0 * sent.pixels[k].r / (SIDE * SIDE);
        // One bounce among the facets loses up to 70% on the roughest surface.
        CHECK(albedo < 1 && albedo > (i ? 0.3 : 0.95), "%g at %g", albedo, roughnesses[i]);
    }
}

TEST(a_highlight_peaks_where_and_as_high_as_ggx_says) {
    light_image sent = evaluate(t, "lib/lighting.glsl",
                                "float tilt = 0.1 * floor(pixel.x);\n"
                                "return light_ggx(Material(vec3(0.0), 0.5, 0.0), vec3(0, 0, 1),\n"
                                "    vec3(0, 0, 1), vec3(sin(tilt), 0.0, cos(tilt))).rgbb;",
                                17, 1);
    CHECK_NEAR(sent.pixels[0].r, 0.04 / (4 * pow(0.5, 4)), 1e-4); // F / (4 alpha^2), head on.
    for (int x = 1; x < 17; x++) CHECK(sent.pixels[x].r < sent.pixels[x - 1].r, "it rises");
    CHECK_NEAR(sent.pixels[16].r, 0, 0); // From below the horizon.
}

TEST(haze_thins_exponentially_with_height_and_the_sun_outshines_the_sky) {
    test_write("air.frag", "#include \"kit/weather.glsl\"\n"
                           "vec3 scene(vec2 pixel) {\n"
                           "    float rise = 0.1 * floor(pixel.x) - 0.1;\n"
                           "    vec3 dir = vec3(sqrt(1.0 - rise * rise), rise, 0.0);\n"
                           "    return vec3(haze_clarity(vec3(0.0, 300.0, 0.0), dir, 2000.0),\n"
                           "                sun_disc(sun_direction()), sun_disc(dir));\n"
                           "}\n");
    stage *s = stage_open(t, "air.frag", "air.haze=1 air.haze_height=500");
    light_image air = stage_light(t, s, frame_at(0, 10, 1));
    for (int x = 0; x < 10; x++) {
        double depth = 0;
        for (int metre = 0; metre < 2000; metre++)
            depth += 1e-3 * exp(-(300 + 0.1 * (x - 1) * (metre + 0.5)) / 500);
        CHECK_NEAR(air.pixels[x].r, exp(-depth), 1e-3); // A half float's rounding.
        CHECK(air.pixels[x].g > 50 && air.pixels[x].b < 1e-3f, "the sun is dim, or everywhere");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_uniform_medium_obeys_beer_and_lambert_in_any_number_of_steps),
        RUN(the_phase_function_averages_to_one_and_its_mean_cosine_is_g),
        RUN(the_noise_volume_has_no_seam_on_any_axis),
        RUN(a_white_metal_reflects_nearly_all_light_when_smooth_and_never_more),
        RUN(a_highlight_peaks_where_and_as_high_as_ggx_says),
        RUN(haze_thins_exponentially_with_height_and_the_sun_outshines_the_sky),
        RUN(hit_sphere_keeps_a_distant_moon_round),
        RUN(c_and_glsl_draw_the_same_random_numbers),
        RUN(the_quick_srgb_curve_is_within_a_quarter_step_of_the_standard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
