// The window's choice of size and quality, on simulated machines.
#include "engine/governor.h"
#include "support/check.h"
#include <orrery/noise.h>

enum { WIDTH = 1920, HEIGHT = 1080 };

typedef struct {
    double per_pixel[3]; // Seconds, at each quality.
    double fixed;
} machine;

static double frame_seconds(const governor *g, machine m) {
    frame_setting setting = governor_setting(g, WIDTH, HEIGHT);
    return m.fixed + m.per_pixel[setting.quality] * setting.width * setting.height;
}

// Returns how often the setting changed. Frames vary by a tenth, and one in a hundred stalls.
static int play(governor *g, machine m, int frames, uint32_t *seed) {
    int changes = 0;
    for (int i = 0; i < frames; i++) {
        int before = g->rung;
        double luck = random_between(seed, 0.9f, 1.1f) * (i % 100 == 77 ? 8.0 : 1.0);
        governor_learn(g, frame_seconds(g, m) * luck, WIDTH, HEIGHT);
        changes += g->rung != before;
    }
    return changes;
}

TEST(any_machine_settles_on_a_rate_that_it_can_hold_and_stays_there) {
    for (uint32_t seed = 1, round = 0; round < 200; round++) {
        double low = 1e-10 * expf(random_between(&seed, 0, 8.5f));
        double high = low * random_between(&seed, 1, 4);
        machine m = {{low, high, high * random_between(&seed, 1, 10)}, 0.003};
        governor g = {0};
        play(&g, m, 600, &seed);
        CHECK(play(&g, m, 3000, &seed) <= 2, "machine %u pumps", round);
        CHECK(frame_seconds(&g, m) < 1.1 / 30, "machine %u is too slow", round);
    }
}

TEST(a_fast_card_climbs_to_film_in_the_whole_window) {
    governor g = {0};
    uint32_t seed = 1;
    play(&g, (machine){{1e-10, 2e-10, 2e-9}, 0.001}, 300, &seed);
    frame_setting setting = governor_setting(&g, WIDTH, HEIGHT);
    CHECK(setting.quality == QUALITY_FILM && setting.width == WIDTH && setting.height == HEIGHT,
          "it stopped at %dx%d, quality %d", setting.width, setting.height, setting.quality);
}

TEST(it_gives_way_within_ten_frames_and_comes_back_when_the_load_lifts) {
    machine idle = {{2e-9, 3e-9, 2e-8}, 0.001}, busy = {{2e-8, 3e-8, 2e-7}, 0.001};
    governor g = {0};
    uint32_t seed = 1;
    while (governor_leap(&g, frame_seconds(&g, idle), WIDTH, HEIGHT)) continue;
    int idle_rows = governor_setting(&g, WIDTH, HEIGHT).height;
    play(&g, idle, 100, &seed);
    play(&g, busy, 10, &seed);
    CHECK(frame_seconds(&g, busy) < 1.1 / 30, "still %g s a frame", frame_seconds(&g, busy));
    play(&g, busy, 100, &seed);
    play(&g, idle, 200, &seed);
    CHECK_NEAR(governor_setting(&g, WIDTH, HEIGHT).height, idle_rows, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(any_machine_settles_on_a_rate_that_it_can_hold_and_stays_there),
        RUN(a_fast_card_climbs_to_film_in_the_whole_window),
        RUN(it_gives_way_within_ten_frames_and_comes_back_when_the_load_lifts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
