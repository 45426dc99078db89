// Every bundled production's music, by the meter.
#include "load/samples.h"
#include "support/songs.h"
#include "support/stage.h"
#include "tool/check/inspection.h"

// Stricter than a user's music need be.
static void check_meter(test *t, project *p, const char *name) {
    inspection in = {&t->memory, p, .report.memory = &t->memory};
    check_music(&in);
    const report *r = &in.report;
    CHECK(!report_faults(r), "%s clips", name);
    CHECK(r->loudness >= -18 && r->loudness <= -12, "%s is at %.1f LUFS", name, r->loudness);
    CHECK(r->true_peak < -1, "%s peaks at %.1f dBTP", name, r->true_peak);
}

TEST_EACH_PRODUCTION(the_music_fills_the_timeline_at_a_good_level_and_loops_without_a_click) {
    project *p = project_open(bundled, NULL, &t->err);
    CHECK_OK(t, p);
    double end = p->show.duration;
    CHECK_NEAR((double)music_frames(p->song) / MUSIC_RATE, end, 1e-3);
    check_meter(t, p, bundled);
    recording r = {.frames = (int)lround(end * MUSIC_RATE)};
    float *stereo = ARENA_NEW(&t->memory, float, 2 * r.frames);
    const int16_t *played = music_samples(p->song)->stereo;
    for (int i = 0; i < 2 * r.frames; i++) stereo[i] = (float)played[i] / INT16_MAX;
    r.stereo = stereo;
    project_close(p);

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
