// Every bundled production's music, by the meter.
#include "support/songs.h"
#include "support/stage.h"
#include <ebur128.h>

static void check_meter(recording r, const char *name) {
    ebur128_state *meter = ebur128_init(2, MUSIC_RATE, EBUR128_MODE_I | EBUR128_MODE_TRUE_PEAK);
    double loudness = 0, peaks[2] = {1, 1};
    ebur128_add_frames_float(meter, r.stereo, (size_t)r.frames);
    ebur128_loudness_global(meter, &loudness);
    for (unsigned side = 0; side < 2; side++) ebur128_true_peak(meter, side, &peaks[side]);
    ebur128_destroy(&meter);
    CHECK(loudness >= -18 && loudness <= -12, "%s is at %.1f LUFS", name, loudness);
    double peak = 20 * log10(fmax(peaks[0], peaks[1]));
    CHECK(peak < -1, "%s peaks at %.1f dBFS", name, peak);
}

TEST_EACH_PRODUCTION(the_music_fills_the_timeline_at_a_good_level_and_loops_without_a_click) {
    project *p = project_open(bundled, NULL, &t->err);
    CHECK_OK(t, p);
    double end = p->show.duration;
    CHECK_NEAR((double)music_frames(p->song) / MUSIC_RATE, end, 1e-3);
    recording r = test_record(t, p->song, end);
    project_close(p);

    check_meter(r, bundled);
    double sum = 0;
    for (int i = 0; i < r.frames; i++) sum += recording_at(r, i);
    CHECK(fabs(sum / r.frames) < 1e-4, "%s has DC of %g", bundled, sum / r.frames); // -80 dBFS.
    CHECK(recording_peak(r, end - 0.005, end) < 0.01, "the loop cuts off a tail of %s", bundled);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_music_fills_the_timeline_at_a_good_level_and_loops_without_a_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
