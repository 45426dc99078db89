// How a frame is put together: rows, `+` rows, transitions, the music's notes and the post chain.
#include "base/srgb.h"
#include "load/samples.h"
#include "support/stage.h"

#define PLAIN_POST "post.bloom=0 post.grain=0 post.vignette=0 post.aberration=0"
#define HALF_FLOAT 2e-3 // Its rounding, for values up to 4.

// At the default tempo a beat is half a second.
static stage *open_show(test *t, const char *timeline, const char *overrides) {
    test_write("show/scenes/flat.frag", "uniform vec3 light = vec3(1.0);\n"
                                        "vec3 scene(vec2 pixel) { return light; }\n");
    test_write("show/scenes/timer.frag",
               "vec3 scene(vec2 pixel) { return vec3(time, beat, progress); }\n");
    test_write("show/demo.timeline", timeline);
    return stage_open(t, "show", overrides);
}

static vec4s centre(test *t, stage *s, double seconds) {
    return light_at(stage_light(t, s, frame_at(seconds, 33, 19)), 16, 9);
}

TEST(a_transition_is_a_file_and_the_last_scene_runs_on_beneath_it) {
    test_write("show/transitions/spy.frag",
               "vec3 transition(vec2 pixel) {\n"
               "    return vec3(outgoing_at(pixel).r, incoming_at(pixel).r, progress);\n"
               "}\n");
    stage *s = open_show(t, "timer 4 spy 2\ntimer 2 spy 1\n", "");
    vec4s seen = centre(t, s, 2.125);
    CHECK(seen.r == 2.125f && seen.g == 0.125f && seen.b == 0.25f, "%g %g %g", seen.r, seen.g,
          seen.b);

    CHECK_NEAR(centre(t, s, 0.5).r, 0, 0); // The first row comes from black,
    demo_request again = frame_at(0.5, 1, 1);
    again.looped = true;
    CHECK_NEAR(light_at(stage_light(t, s, again), 0, 0).r, 1.5, 0); // or else from the last.
}

TEST(each_built_in_transition_starts_on_one_scene_and_ends_on_the_other) {
    const char *names[] = {"crossfade", "flash", "wipe", "dissolve", "glitch"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        stage *s = open_show(
            t, arena_format(&t->memory, "flat 2 light=1,0,0\nflat 4 %s 2 light=0,0,1\n", names[i]),
            "");
        light_image first = stage_light(t, s, frame_at(1, 64, 36));
        light_image middle = stage_light(t, s, frame_at(1.5, 64, 36));
        light_image last = stage_light(t, s, frame_at(1.9999, 64, 36));
        float change = 0;
        for (int k = 0; k < 64 * 36; k++) {
            // A hundredth of the light: the eye sees no pop.
            CHECK(glms_vec3_distance(glms_vec3(first.pixels[k]), VEC3(1, 0, 0)) < 0.01f, "%s",
                  names[i]);
            CHECK(glms_vec3_distance(glms_vec3(last.pixels[k]), VEC3(0, 0, 1)) < 0.01f, "%s",
                  names[i]);
            change += glms_vec4_distance(middle.pixels[k], last.pixels[k]) / (64 * 36);
        }
        CHECK(change > 0.2f, "%s is a plain cut", names[i]);
        stage_close(s);
    }
}

TEST(a_plus_row_covers_its_row_for_its_own_beats) {
    stage *s = open_show(t, "flat 8\n+ fade 2 at=4 color=0,2,0 from=0.25 to=0.25\n", "");
    CHECK_NEAR(centre(t, s, 1.99).r, 1, 0);
    CHECK_NEAR(centre(t, s, 2).r, 0.75, HALF_FLOAT);
    CHECK_NEAR(centre(t, s, 2.99).g, 1.25, HALF_FLOAT);
    CHECK_NEAR(centre(t, s, 3).r, 1, 0);
}

TEST(a_scene_knows_the_notes_around_it) {
    test_write("show/song.score", "tempo = 120\ninstrument thump note=A1\npattern bar beats=4\n"
                                  "  1 thump x.....x......x..\norder bar\n");
    test_write("show/scenes/ear.frag",
               "uniform Notes heard = \"beat\";\n"
               "vec3 scene(vec2 pixel) { return vec3(heard.since, heard.until, heard.count); }\n");
    const char *names[] = {"thump", "instrument1", "channel1"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        stage *s = open_show(t, "music = song.score\near 8\n",
                             arena_format(&t->memory, "ear.heard=%s", names[i]));
        vec4s heard = centre(t, s, 0.875);
        CHECK(heard.r == 0.125f && heard.g == 0.75f && heard.b == 2, "%s: %g %g %g", names[i],
              heard.r, heard.g, heard.b);
        stage_close(s);
    }
}

TEST(loading_a_row_that_listens_does_not_wait_for_its_music) {
    test_write("show/song.score", "instrument i\npattern p\n1 i x...\norder p*40\n");
    test_write("show/scenes/ear.frag",
               "#include \"kit/sound.glsl\"\n"
               "vec3 scene(vec2 p) { return vec3(sound_spectrum(262.0)); }");
    stage *s = open_show(t, "music = song.score\nflat 100\near 4\n", "");
    CHECK_OK(t, demo_prepare_row(s->studio.demo, 1, QUALITY_HIGH, &t->err));
    assert_int_equal(music_samples(s->project->song)->ready, 0);
    CHECK(centre(t, s, 50.1).r > 0.1f, "it is still deaf");
}

TEST(light_becomes_bytes_by_exposure_aces_and_srgb) {
    stage *s = open_show(t, "flat 2 light=0.02,0.18,2 post.exposure=0.5\n", PLAIN_POST);
    picture shot = stage_capture(t, s, frame_at(0, 8, 8));
    const double light[] = {0.01, 0.09, 1};
    for (int i = 0; i < 3; i++) {
        double x = light[i], toned = x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14);
        CHECK_NEAR(shot.rgb[i], 255 * (1.055 * pow(toned, 1 / 2.4) - 0.055), 1); // 8-bit rounding.
    }
}

TEST(the_glow_of_a_moving_spark_does_not_flicker) {
    enum { WIDTH = 320, HEIGHT = 180 };
    test_write("show/scenes/spark.frag",
               "vec3 scene(vec2 pixel) {\n"
               "    vec2 at = floor(vec2(150.0, 84.0) + time * vec2(1.0, 0.4));\n"
               "    return vec3(floor(pixel) == at ? 400.0 : 0.0);\n"
               "}\n");
    stage *s = open_show(t, "spark 64\n", "post.grain=0 post.vignette=0 post.aberration=0");
    double least = INFINITY, most = 0;
    for (int step = 0; step < 20; step++) {
        picture shot = stage_capture(t, s, frame_at(step + 0.5, WIDTH, HEIGHT));
        double glow = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) glow += srgb_decode(shot.rgb[3 * i]);
        least = fmin(least, glow);
        most = fmax(most, glow);
    }
    CHECK(least > 20, "there is hardly a glow: %g", least);
    CHECK(most / least < 1.03, "it varies from %g to %g", least, most); // About the eye's limit.
}

TEST(one_broken_pixel_does_not_spread) {
    test_write("show/scenes/broken.frag",
               "vec3 scene(vec2 pixel) {\n"
               "    float nan = uintBitsToFloat(0x7FC00000u + uint(time));\n"
               "    return vec3(floor(pixel) == vec2(8.0) ? nan : 2.0);\n"
               "}\n");
    stage *s = open_show(t, "broken 2\n", "");
    CHECK(isnan(light_at(stage_light(t, s, frame_at(0, 64, 36)), 8, 8).g), "nothing is broken");
    picture shot = stage_capture(t, s, frame_at(0, 64, 36));
    int dark = 0;
    for (int i = 0; i < 64 * 36; i++) dark += shot.rgb[3 * i + 1] < 128;
    CHECK(dark <= 1, "%d pixels are dark", dark);
}

TEST(timer_queries_come_in_the_order_of_the_work) {
    stage *s = open_show(t, "flat 2\n", "");
    gfx_stamp(s->studio.gfx, 0);
    stage_capture(t, s, frame_at(0, 64, 36));
    gfx_stamp(s->studio.gfx, GFX_STAMPS - 1);
    CHECK(gfx_stamp_seconds(s->studio.gfx, GFX_STAMPS - 1) > gfx_stamp_seconds(s->studio.gfx, 0),
          "they do not");
    CHECK_OK(t, gfx_check(s->studio.gfx, &t->err));
}

TEST(one_object_too_many_is_an_error_and_freeing_makes_room) {
    gfx_context *gfx = open_show(t, "flat 2\n", "")->studio.gfx;
    const gfx_texture_desc tiny = {"tiny", .width = 1, .height = 1};
    gfx_owner_set(gfx, t);
    int made = 0;
    while (made <= 4096 && gfx_texture_create(gfx, &tiny).id) made++;
    assert_int_equal(made, 4096);
    assert_false(gfx_check(gfx, &t->err));
    CHECK_CONTAINS(t->err.text, "tiny: the limit of 4096");
    gfx_owner_free(gfx, t);
    CHECK(gfx_texture_create(gfx, &tiny).id, "there is still no room");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_transition_is_a_file_and_the_last_scene_runs_on_beneath_it),
        RUN(each_built_in_transition_starts_on_one_scene_and_ends_on_the_other),
        RUN(a_plus_row_covers_its_row_for_its_own_beats),
        RUN(a_scene_knows_the_notes_around_it),
        RUN(loading_a_row_that_listens_does_not_wait_for_its_music),
        RUN(light_becomes_bytes_by_exposure_aces_and_srgb),
        RUN(the_glow_of_a_moving_spark_does_not_flicker),
        RUN(one_broken_pixel_does_not_spread),
        RUN(timer_queries_come_in_the_order_of_the_work),
        RUN(one_object_too_many_is_an_error_and_freeing_makes_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
