// The clock and the music, against a simulated sound card whose recording is then read back.
#include "engine/playback.h"
#include "kit/note_table.h"
#include "support/check.h"
#include <orrery/noise.h>

enum { BLOCK = 1024, SONG_SECONDS = 60, SONG_FRAMES = SONG_SECONDS * MUSIC_RATE };
#define LATENCY 0.05

typedef struct {
    demo_clock clock;
    playback music;
    double wall, speed, jitter; // The card's speed against the wall, and how late it may ask.
    uint32_t seed;
    int16_t block[2 * BLOCK];
} card;

// Each frame of this song spells its own position, in two digits of base 2048.
static card card_with_counting_song(test *t) {
    int16_t *song = ARENA_NEW(&t->memory, int16_t, 2 * SONG_FRAMES);
    for (int i = 0; i < SONG_FRAMES; i++) {
        song[2 * i] = (int16_t)(i / 2048);
        song[2 * i + 1] = (int16_t)(i % 2048);
    }
    card c = {.clock.hold = LATENCY + 0.03,
              .music = {.song = song, .latency = LATENCY},
              .speed = 1,
              .seed = 1};
    clock_seek(&c.clock, 1, 0);
    return c;
}

static void next_block(card *c) {
    c->wall += BLOCK / c->speed / MUSIC_RATE;
    double asked_at = c->wall + c->jitter * random_between(&c->seed, -0.5f, 0.5f);
    playback_fill(&c->music, &c->clock, asked_at, SONG_FRAMES, c->block, BLOCK);
}

static void play_for(card *c, double seconds) {
    for (double end = c->wall + seconds; c->wall < end;) next_block(c);
}

static int frame_heard(const card *c, int i) {
    return 2048 * c->block[2 * i] + c->block[2 * i + 1];
}

// How far the block's first sample is ahead of the picture, at the moment when it is heard.
static double music_lead(const card *c) {
    return (double)frame_heard(c, 0) / MUSIC_RATE -
           clock_ahead(c->clock, c->wall + LATENCY).seconds;
}

static bool is_silent(const card *c) { return frame_heard(c, BLOCK - 1) == 0; }

TEST(the_music_is_heard_at_the_clocks_time_through_seek_and_pause) {
    card c = card_with_counting_song(t);
    for (int round = 0; round < 40; round++) {
        double target = random_between(&c.seed, 1, 50);
        clock_seek(&c.clock, target, c.wall);
        next_block(&c);
        CHECK(frame_heard(&c, BLOCK / 2) <= (target + 0.011) * MUSIC_RATE, "the first note is cut");
        play_for(&c, 0.3);
        CHECK_NEAR(music_lead(&c), 0, 1e-4); // A few samples of rounding.

        clock_pause(&c.clock, true, c.wall);
        double paused_at = c.clock.seconds;
        play_for(&c, 0.5);
        CHECK(is_silent(&c), "it sounds while paused");
        CHECK_NEAR(clock_ahead(c.clock, c.wall).seconds, paused_at, 0);
        clock_pause(&c.clock, false, c.wall);
        play_for(&c, 0.3);
        CHECK_NEAR(music_lead(&c), 0, 1e-4);
    }
}

TEST(a_loop_keeps_its_length_to_the_sample) {
    card c = card_with_counting_song(t);
    c.clock.loop_start = 0.5;
    c.clock.loop_end = 2;
    play_for(&c, 0.2);
    int first = frame_heard(&c, 0), blocks = 1125; // 24 s: sixteen laps exactly.
    for (int i = 0; i < blocks; i++) next_block(&c);
    CHECK_NEAR(frame_heard(&c, 0), first, 0);
    CHECK_NEAR(c.clock.laps, 16, 0);
    CHECK_NEAR(music_lead(&c), 0, 1e-4);
}

TEST(an_uneven_card_with_a_poor_crystal_gives_unbroken_music_and_a_smooth_picture) {
    card c = card_with_counting_song(t);
    c.speed = 1.002; // Twenty times as far off as a real one: 0.1 s over this test.
    c.jitter = 0.02;
    play_for(&c, 3);
    for (int i = 0; i < 2300; i++) {
        int last = frame_heard(&c, BLOCK - 1);
        double wall = c.wall + 0.011, before = clock_ahead(c.clock, wall).seconds;
        next_block(&c);
        double step = clock_ahead(c.clock, c.wall + 0.011).seconds - before;
        CHECK_NEAR(frame_heard(&c, 0), last + 1, 0);
        CHECK_NEAR(step / (c.wall + 0.011 - wall), 1, 0.01); // Far below what an eye can see.
        CHECK_NEAR(music_lead(&c), 0, 0.005);
    }
}

TEST(after_a_stall_the_music_jumps_to_the_clock) {
    card c = card_with_counting_song(t);
    play_for(&c, 1);
    c.wall += 0.4;
    play_for(&c, 0.15);
    CHECK_NEAR(music_lead(&c), 0, 0.002); // What the clock was eased by before the jump.
    CHECK_NEAR(clock_ahead(c.clock, c.wall).seconds, 1 + c.wall - c.clock.hold, 0.005);
}

TEST(nothing_clicks_at_a_seek_a_pause_a_mute_a_loop_or_the_end) {
    enum { LOUDEST = 20000, HERTZ = 97 };
    int16_t *song = ARENA_NEW(&t->memory, int16_t, 2 * SONG_FRAMES);
    for (int i = 0; i < 2 * SONG_FRAMES; i += 2)
        song[i] = (int16_t)(LOUDEST * cos(M_PI * HERTZ * i / MUSIC_RATE));
    card c = {.music = {.song = song, .latency = LATENCY}, .speed = 1, .seed = 2};
    int previous = 0, loudest = 0;
    for (int block = 0; block < 3000; block++) {
        switch (hash_pcg((uint32_t)block) % 24) {
        case 0: clock_seek(&c.clock, random_between(&c.seed, 59, 60), c.wall); break;
        case 1: clock_pause(&c.clock, !c.clock.paused, c.wall); break;
        case 2: c.music.muted = !c.music.muted; break;
        case 3: c.clock.loop_end = (c.clock.loop_start = 59.2) + (block & 1) * 0.103; break;
        default: break;
        }
        next_block(&c);
        for (int i = 0; i < BLOCK; previous = c.block[2 * i++]) {
            // The tone itself moves by up to 254 a sample, and a crossfade by 209 more.
            CHECK_NEAR(c.block[2 * i], previous, 465);
            loudest = max_int(loudest, previous);
        }
    }
    CHECK_NEAR(loudest, LOUDEST, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_music_is_heard_at_the_clocks_time_through_seek_and_pause),
        RUN(a_loop_keeps_its_length_to_the_sample),
        RUN(an_uneven_card_with_a_poor_crystal_gives_unbroken_music_and_a_smooth_picture),
        RUN(after_a_stall_the_music_jumps_to_the_clock),
        RUN(nothing_clicks_at_a_seek_a_pause_a_mute_a_loop_or_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
