// Paulstretch, its two Fourier transforms, and music that is a function in C.
#include "kit/stretch.h"
#include "support/songs.h"
#include "support/stage.h"
#include <kiss_fft.h>
#include <orrery/noise.h>

#define SCORE                                                                                      \
    "instrument flute attack=0.02 release=0.02 volume=0.2\n"                                       \
    "pattern tune beats=4\n 1 flute A4:4 .:4 E5:4 .:4\n"                                           \
    "tempo = 120\norder tune\n"

static project *open_with(test *t, const char *settings) {
    test_write("show/song.score", SCORE);
    test_write("show/demo.timeline", arena_format(&t->memory, "%s\nfade 4\n", settings));
    return project_open("show", &(project_options){.native = true}, &t->err);
}

TEST(the_fast_transform_agrees_with_kiss_fft) {
    for (int size = 2; size <= STRETCH_WINDOW; size *= 2) {
        vec2s *ours = ARENA_NEW(&t->memory, vec2s, size);
        for (uint32_t i = 0; i < (uint32_t)size; i++)
            ours[i] = VEC2(hash_unit(i, 0) - 0.5f, hash_unit(i, 1) - 0.5f);
        kiss_fft_cpx *theirs = ARENA_NEW(&t->memory, kiss_fft_cpx, size);
        kiss_fft_cfg plan = kiss_fft_alloc(size, false, NULL, NULL);
        kiss_fft(plan, (const kiss_fft_cpx *)ours, theirs);
        kiss_fft_free(plan);
        fourier transform = fourier_fast(&t->memory, size);
        transform.run(&transform, ours);
        for (int k = 0; k < size; k++)
            CHECK_NEAR(hypotf(ours[k].x - theirs[k].r, ours[k].y - theirs[k].i), 0,
                       1e-5 * sqrt(size));
    }
}

static void play(void *song, float *stereo, int frames) { music_render(song, stereo, frames); }

static recording stretch_clip(test *t, fourier transform) {
    enum { FRAMES = MUSIC_RATE / 4 };
    music *song = test_score(t, SCORE);
    float *stereo = ARENA_NEW(&t->memory, float, 2 * FRAMES);
    stretch_render(stretch_create(&t->memory, transform, 3, play, song), stereo, FRAMES);
    music_close(song);
    return (recording){stereo, FRAMES};
}

TEST(the_brute_force_transform_on_the_gpu_stretches_a_clip_as_the_fast_one_does) {
    enum { WINDOW = 1024 };
    test_write("plain.frag", "vec3 scene(vec2 pixel) { return vec3(0.0); }");
    stage *s = stage_open(t, "plain.frag", "");
    module_library library = {
        .memory = &t->memory, .gfx = s->studio.gfx, .assets = &s->project->show.assets};
    const module *shader =
        module_load(&library, (module_source){"fourier", NULL, "kit/fourier.frag"}, &t->err);
    CHECK_OK(t, shader);
    recording fast = stretch_clip(t, fourier_fast(&t->memory, WINDOW));
    recording brute = stretch_clip(t, fourier_on_gpu(s->studio.gfx, shader->program, WINDOW));
    shelf_free(&library.programs, s->studio.gfx);
    CHECK_OK(t, gfx_check(s->studio.gfx, &t->err));
    CHECK(recording_peak(fast, 0, 0.25) > 0.1, "the clip is silent");
    for (int i = 0; i < 2 * fast.frames; i++) CHECK_NEAR(brute.stereo[i], fast.stereo[i], 1e-4);
}

// The semitone, in tenths, at which a stretch of the recording is strongest.
static double strongest_pitch(recording r, double from, double to) {
    double best = 0, most = 0;
    for (int tenths = 600; tenths < 840; tenths++) {
        double power = 0, hertz = 440 * exp2((tenths - 690) / 120.0);
        for (int part = 0; part < 4; part++) {
            double start = from + (to - from) * part / 4;
            power += pow(recording_amplitude(r, hertz, start, start + 0.1), 2);
        }
        if (power > most) most = power, best = tenths / 10.0;
    }
    return best;
}

TEST(length_scales_and_pitch_does_not) {
    static const double factors[] = {2.5, 8};
    for (int i = 0; i < COUNT_OF(factors); i++) {
        double factor = factors[i];
        project *p =
            open_with(t, arena_format(&t->memory, "music = song.score\nstretch = %g", factor));
        CHECK_OK(t, p);
        CHECK_NEAR(p->show.duration, 2 * factor, 1e-9);
        CHECK_NEAR((double)music_frames(p->song), 2 * factor * MUSIC_RATE, 1);
        CHECK_NEAR(p->show.sync.table->notes[1].seconds, factor, 1e-9);

        recording r = test_record(t, p->song, 2 * factor);
        CHECK_NEAR(strongest_pitch(r, 0.1 * factor, 0.4 * factor), 69, 0.15);
        CHECK_NEAR(strongest_pitch(r, 1.1 * factor, 1.4 * factor), 76, 0.15);
        CHECK(recording_peak(r, 1.2 * factor, 1.3 * factor) > 0.08, "the note is faint");
        CHECK(recording_peak(r, 0.72 * factor, 0.78 * factor) < 0.01,
              "the rest is not where it was");
        project_close(p);
    }
}

static void make_noise(void *user, float *stereo, int frames) {
    for (int i = 0; i < 2 * frames; i++) stereo[i] = random_between(user, -0.1f, 0.1f);
}

TEST(stretching_keeps_the_power_and_is_the_same_however_it_is_asked_for) {
    enum { FRAMES = 4 * MUSIC_RATE };
    float *made[2];
    for (uint32_t run = 0; run < 2; run++) {
        uint32_t seed = 7, pieces = 1;
        stretcher *s = stretch_create(&t->memory, fourier_fast(&t->memory, STRETCH_WINDOW), 5,
                                      make_noise, &seed);
        made[run] = ARENA_NEW(&t->memory, float, 2 * FRAMES);
        for (int done = 0, count = 0; done < FRAMES; done += count) {
            count = min_int(run ? (int)random_between(&pieces, 1, 9000) : FRAMES, FRAMES - done);
            stretch_render(s, made[run] + 2 * done, count);
        }
    }
    double squares = 0;
    for (int i = 0; i < 2 * FRAMES; i++) {
        CHECK_NEAR(made[0][i], made[1][i], 0);
        if (i >= FRAMES) squares += made[0][i] * made[0][i];
    }
    CHECK_NEAR(sqrt(squares / FRAMES) / (0.1 / sqrt(3)), 1, 0.03);
}

TEST(a_bad_stretch_is_explained) {
    CHECK(!open_with(t, "music = song.score\nstretch = 0.5"), "it opened");
    CHECK_CONTAINS(t->err.text, "demo.timeline:2: stretch is 0.5; make it from 1 to 100");
    CHECK(!open_with(t, "stretch = 4"), "it opened");
    CHECK_CONTAINS(t->err.text, "demo.timeline:1: there is no music to stretch");
}

TEST(music_in_c_lasts_as_long_as_the_timeline_and_needs_native) {
    test_write("show/song.c", "#include <orrery/song.h>\n"
                              "vec2s song_sample(int64_t frame) {\n"
                              "    float x = 0.5f * (float)sin(TAU * 440.0 * frame / MUSIC_RATE);\n"
                              "    return frame == 9 ? VEC2(NAN, 3) : VEC2(x, x);\n"
                              "}\n");
    project *p = open_with(t, "music = song.c\nbpm = 240");
    CHECK_OK(t, p);
    assert_int_equal(music_frames(p->song), MUSIC_RATE);
    recording r = test_record(t, p->song, 1.5);
    CHECK_NEAR(recording_pitch(r, 0.1, 0.9), 69, 0.01);
    CHECK_NEAR(recording_at(r, 9), 0.5, 0); // Silence for NaN, and the limit for the rest.
    CHECK_NEAR(recording_peak(r, 1, 1.5), 0, 0);
    project_close(p);

    CHECK(!project_open("show", NULL, &t->err), "it ran a stranger's C");
    CHECK_CONTAINS(t->err.text, "demo.timeline:1: the music is C");
    test_write("show/song.c", "int unrelated;\n");
    CHECK(!open_with(t, "music = song.c"), "it opened");
    CHECK_CONTAINS(t->err.text, "song.c has no music; define vec2s song_sample");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_fast_transform_agrees_with_kiss_fft),
        RUN(the_brute_force_transform_on_the_gpu_stretches_a_clip_as_the_fast_one_does),
        RUN(length_scales_and_pitch_does_not),
        RUN(stretching_keeps_the_power_and_is_the_same_however_it_is_asked_for),
        RUN(a_bad_stretch_is_explained),
        RUN(music_in_c_lasts_as_long_as_the_timeline_and_needs_native),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
