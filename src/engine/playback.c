#include "engine/playback.h"

#include "kit/note_table.h"
#include <orrery/maths.h>

enum { FADE_FRAMES = MUSIC_RATE / 250 }; // 4 ms: too long to click, too short to blunt a drum.

#define SMOOTHING_SECONDS 0.25 // Long enough to average out when the blocks are asked for.
#define EASING_SECONDS 1.0     // Four times that, which settles without overshoot.
#define MOST_SLEW 0.03
#define MOST_DRIFT_SECONDS 0.06

static int64_t frame_at(double seconds) { return llround(seconds * MUSIC_RATE); }

// Of two heads, the quieter is dropped, so that even a jump within a fade is smooth.
static void jump(playback *music, int64_t frame) {
    if (music->head.gain >= music->fading.gain) music->fading = music->head;
    music->head = (playback_head){frame, 0};
}

static void follow(playback *music, demo_clock *clock, double wall, double block_seconds) {
    clock_advance(clock, wall);
    double heard = clock->seconds + (wall + music->latency - clock->wall) * (1 + clock->slew);
    double error = (double)music->head.frame / MUSIC_RATE - heard, lap = clock_loop_length(clock);
    if (lap > 0) error = remainder(error, lap);
    music->drift += (error - music->drift) * fmin(block_seconds / SMOOTHING_SECONDS, 1);

    if (music->jumps != clock->jumps || fabs(music->drift) > MOST_DRIFT_SECONDS) {
        jump(music, frame_at(heard));
        music->jumps = clock->jumps;
        music->drift = 0;
    }
    clock->slew = fmax(-MOST_SLEW, fmin(music->drift / EASING_SECONDS, MOST_SLEW));
}

static void add_frame(playback_head *head, bool audible, const int16_t *song, int64_t ready,
                      float sum[2]) {
    audible = audible && head->frame + FADE_FRAMES < ready;
    head->gain = saturate(head->gain + (audible ? 1.0f : -1.0f) / FADE_FRAMES);
    if (head->frame >= 0 && head->frame < ready)
        for (int side = 0; side < 2; side++)
            sum[side] += head->gain * (float)song[2 * head->frame + side];
    head->frame++;
}

void playback_fill(playback *music, demo_clock *clock, double wall, int64_t ready, int16_t *stereo,
                   int frames) {
    if (!clock->paused) follow(music, clock, wall, (double)frames / MUSIC_RATE);
    int64_t loop_start = frame_at(clock->loop_start), loop_end = frame_at(clock->loop_end);
    for (int i = 0; i < frames; i++) {
        if (loop_end > loop_start && music->head.frame >= loop_end)
            jump(music, loop_start + (music->head.frame - loop_start) % (loop_end - loop_start));
        float sum[2] = {0, 0};
        add_frame(&music->head, !clock->paused && !music->muted, music->song, ready, sum);
        add_frame(&music->fading, false, music->song, ready, sum);
        for (int side = 0; side < 2; side++)
            stereo[2 * i + side] = (int16_t)lrintf(clamp(sum[side], INT16_MIN, INT16_MAX));
    }
}
