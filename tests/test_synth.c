// The synth and the mixer, measured against what theory says of their waves.
#include "support/songs.h"

#include "kit/limiter.h"
#include <orrery/noise.h>
#include <string.h>

// Four seconds of one line at 120 BPM, so a row is an eighth of a second.
static recording play(test *t, const char *settings, const char *recipe, const char *steps) {
    music *song = test_score(t, arena_format(&t->memory,
                                             "tempo = 120\n%s\ninstrument i %s\n"
                                             "pattern p beats=8\n1 i %s\norder p\n",
                                             settings, recipe, steps));
    recording r = test_record(t, song, 4);
    music_close(song);
    return r;
}

static double decibels(double ratio) { return 20 * log10(ratio); }

TEST(waves_have_the_partials_of_their_fourier_series) {
    static const struct {
        const char *recipe;
        double second, third;
    } waves[] = {{"wave=sine", 0, 0},
                 {"wave=triangle", 0, 1.0 / 9},
                 {"wave=saw", 1.0 / 2, 1.0 / 3},
                 {"wave=pulse", 0, 1.0 / 3},
                 {"wave=pulse width=0.25", 0.7071, 1.0 / 3}};
    for (int i = 0; i < COUNT_OF(waves); i++) {
        recording r = play(t, "", waves[i].recipe, "A3:32");
        double first = recording_amplitude(r, 220, 1, 2);
        // The smoothing of edges and the DC filter each move these by about 0.1%.
        CHECK_NEAR(recording_amplitude(r, 440, 1, 2) / first, waves[i].second, 0.002);
        CHECK_NEAR(recording_amplitude(r, 660, 1, 2) / first, waves[i].third, 0.002);
    }
}

// A bare saw at this pitch folds its 22nd partial to 9.3 kHz at -27 dB.
TEST(high_notes_fold_nothing_audible_back) {
    static const char *const recipes[] = {"wave=saw", "wave=pulse width=0.3", "wave=triangle",
                                          "fm=20 fm_ratio=2"};
    for (int i = 0; i < COUNT_OF(recipes); i++) {
        recording r = play(t, "", recipes[i], "A6:32");
        double peak = recording_peak(r, 1, 1.2);
        for (int partial = 22; partial < 33; partial++) {
            double alias = recording_amplitude(r, fabs(MUSIC_RATE - 1760.0 * partial), 1, 1.2);
            CHECK(decibels(alias / peak) < -70, "%s folds partial %d at %.0f dB", recipes[i],
                  partial, decibels(alias / peak));
        }
    }
}

// A square wave has no second partial, and one of width 1/4 has it at 0.7071 of the first.
TEST(a_pulse_sways_its_width_at_its_rate) {
    recording r = play(t, "", "wave=pulse pwm=0.25 pwm_rate=0.25", "A5:32");
    for (int second = 1; second <= 2; second++) {
        double from = second - 0.025, to = second + 0.025; // The width moves by up to 0.01 in this.
        CHECK_NEAR(recording_amplitude(r, 1760, from, to) / recording_amplitude(r, 880, from, to),
                   second == 1 ? 0.7071 : 0, 0.03);
    }
}

// Levels held for 1 / f seconds have the spectrum sinc(hz / f), which is zero at f.
TEST(stepped_noise_has_a_notch_at_its_rate) {
    recording r = play(t, "", "wave=noise noise_steps=8", "A4:32");
    double low = 0, notch = 0;
    for (int hz = -20; hz <= 20; hz += 2) {
        low += recording_amplitude(r, 880 + hz, 1, 2);
        notch += recording_amplitude(r, 8 * 440 + hz, 1, 2);
    }
    CHECK(decibels(notch / low) < -35, "the notch is at %.0f dB", decibels(notch / low));
}

TEST(filters_are_3_db_down_at_their_cutoffs) {
    double open = recording_amplitude(play(t, "", "", "A4:32"), 440, 1, 2);
    recording low = play(t, "", "lowpass=440", "A4:32"),
              high = play(t, "", "highpass=440", "A4:32");
    recording moved = play(t, "", "lowpass=110", "filter=2 A4:32");
    CHECK_NEAR(decibels(recording_amplitude(low, 440, 1, 2) / open), -3.01, 0.02); // Rounding.
    CHECK_NEAR(decibels(recording_amplitude(high, 440, 1, 2) / open), -3.01, 0.02);
    CHECK_NEAR(decibels(recording_amplitude(moved, 440, 1, 2) / open), -3.01, 0.02);
}

TEST(a_decay_is_the_time_to_fall_by_60_db) {
    recording r = play(t, "", "decay=2", "A5 .:31");
    // The peaks fall within a cycle of each window's start: 0.03 dB of decay.
    CHECK_NEAR(decibels(recording_peak(r, 1.2, 1.3) / recording_peak(r, 0.2, 0.3)), -30, 0.1);
}

TEST(glides_and_arpeggios_reach_their_pitches) {
    recording glide = play(t, "", "glide_time=1", "A4:8 ~A5:24");
    CHECK_NEAR(recording_pitch(glide, 1.09, 1.11), 75, 0.1); // Half way after a tenth of the time.
    CHECK_NEAR(recording_pitch(glide, 3, 4), 81, 0.001);
    recording arp = play(t, "", "", "arp=4,7 A6:32");
    for (int tick = 0; tick < 6; tick++) // Of 1/48 s, here without its first and last 2 ms.
        CHECK_NEAR(recording_pitch(arp, tick / 48.0 + 0.002, tick / 48.0 + 0.018),
                   93 + ((int[]){0, 4, 7})[tick % 3], 0.02);
}

// A sine of amplitude A and frequency f moves by at most A * 2 pi f / rate in a frame; cutting it
// off would move it by up to A, which is 70 times as much here.
TEST(notes_begin_end_and_hush_without_a_click) {
    recording r = play(t, "", "release=0.01", "A2:3 . A2 A2 G2 . F2:5 ! .:2");
    double most = recording_peak(r, 0, 4) * 2 * M_PI * 110 / MUSIC_RATE;
    for (int i = 1; i < r.frames; i++) // The quickest release is about as steep as the wave.
        CHECK(fabs(recording_at(r, i) - recording_at(r, i - 1)) < 2.5 * most, "a click at %d", i);
}

TEST(the_echo_and_the_reverb_keep_their_times) {
    recording echo = play(t, "echo_beats = 1\necho_feedback = 0.5", "decay=0.1 echo=1", "A5 .:31");
    CHECK(recording_peak(echo, 0.3, 0.5) < 1e-3 && recording_peak(echo, 0.5, 0.51) > 0.1,
          "the first repeat is not a beat late");
    // Each repeat also loses up to a tenth to the loop's filters.
    CHECK_NEAR(recording_peak(echo, 1, 1.1) / recording_peak(echo, 0.5, 0.6), 0.5, 0.05);

    recording hall =
        play(t, "reverb_time = 3", "wave=noise lowpass=900 decay=0.1 reverb=1", "x .:31");
    // The peaks of noise scatter by a few dB.
    CHECK_NEAR(decibels(recording_peak(hall, 2, 2.3) / recording_peak(hall, 0.5, 0.8)), -30, 4);
}

TEST(a_pump_ducks_other_instruments_and_lets_them_back) {
    music *song = test_score(t, "tempo = 120\ninstrument kick volume=0 pump=1\n"
                                "instrument bass duck=0.75\n"
                                "pattern p beats=4\n1 kick .:8 x:8\n2 bass A5:16\norder p\n");
    recording r = test_record(t, song, 2);
    double full = recording_peak(r, 0.5, 0.9);
    CHECK_NEAR(recording_peak(r, 1.012, 1.02) / full, 0.25, 0.02); // It is already recovering.
    CHECK_NEAR(recording_peak(r, 1.4, 1.5) / full, 1, 0.001);
    music_close(song);
}

TEST(any_recipe_stays_finite_and_under_the_ceiling) {
    static const char *const extremes[] = {
        "wave=saw",    "wave=triangle", "wave=pulse",     "wave=noise", "unison=7",
        "detune=2400", "fm=20",         "fm_ratio=20",    "bend=96",    "bend=-96",
        "slide=96",    "slide=-96",     "vibrato=1200",   "lowpass=20", "resonance=1",
        "sweep=10",    "sweep=-10",     "highpass=20000", "wobble=5",   "wobble_rate=50",
        "drive=20",    "noise=8",       "sub=4",          "pan=-1",     "spread=1",
        "release=30",  "decay=1e-30",   "pwm=0.45",       "track=2",    "attack=0.001"};
    for (uint32_t seed = 0; seed < 24; seed++) {
        const char *recipe = "volume=4 reverb=2 echo=2";
        for (uint32_t k = 0; k < 8; k++)
            recipe = arena_format(&t->memory, "%s %s", recipe,
                                  extremes[hash_pcg(seed * 8 + k) % COUNT_OF(extremes)]);
        recording r = play(t, "gain = 16\nreverb_time = 20\necho_feedback = 0.9", recipe,
                           "filter=-10..10 C0+B8 ~B8+C0 roll=6 A4 .:5");
        CHECK(recording_peak(r, 0, 4) <= LIMITER_CEILING + 1e-4, "too loud: %s",
              recipe); // Rounding.
    }
}

static void check_any_division(test *t, music *whole, music *pieces) {
    recording expected = test_record(t, whole, 3);
    float *stereo = ARENA_NEW(&t->memory, float, 2 * expected.frames);
    for (int frame = 0, i = 0, count = 0; frame < expected.frames; frame += count, i++) {
        count = min_int((int)(hash_pcg((uint32_t)i) % (i % 2 ? 3 : 3000)), expected.frames - frame);
        music_render(pieces, stereo + 2 * frame, count);
    }
    assert_memory_equal(stereo, expected.stereo, sizeof(float) * 2 * (size_t)expected.frames);
    music_close(whole);
    music_close(pieces);
}

TEST(samples_do_not_depend_on_how_calls_divide_them) {
    music *song = test_music(t, SPACE_TRAVEL_SONG), *module = test_as_module(t, song);
    check_any_division(t, song, test_music(t, SPACE_TRAVEL_SONG));
    check_any_division(t, module, test_music(t, "song.mod"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(waves_have_the_partials_of_their_fourier_series),
        RUN(high_notes_fold_nothing_audible_back),
        RUN(a_pulse_sways_its_width_at_its_rate),
        RUN(stepped_noise_has_a_notch_at_its_rate),
        RUN(filters_are_3_db_down_at_their_cutoffs),
        RUN(a_decay_is_the_time_to_fall_by_60_db),
        RUN(glides_and_arpeggios_reach_their_pitches),
        RUN(notes_begin_end_and_hush_without_a_click),
        RUN(the_echo_and_the_reverb_keep_their_times),
        RUN(a_pump_ducks_other_instruments_and_lets_them_back),
        RUN(any_recipe_stays_finite_and_under_the_ceiling),
        RUN(samples_do_not_depend_on_how_calls_divide_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
