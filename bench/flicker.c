// Flicker: how far a frame at 60 a second is from the mean of its two neighbours, in 8-bit steps.
//
// Steady motion scores too, so a scene's figure means most beside its own earlier ones. A jolt is a
// frame that scores far above those around it: a pop, a jerk of the camera, or a hit on the beat.
#include "judge.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RATE = 60, NEARBY = 4, JOLTS_SHOWN = 4 };

// `map` gets each pixel's share, magnified.
static double flicker_of(const picture three[3], picture *map) {
    int bytes = 3 * map->width * map->height;
    double sum = 0;
    for (int i = 0; i < bytes; i++) {
        int twice = abs(2 * three[1].rgb[i] - three[0].rgb[i] - three[2].rgb[i]);
        map->rgb[i] = (uint8_t)min_int(3 * twice, 255);
        sum += twice;
    }
    return sum / 2 / bytes;
}

// Scores `count` frames from `first` on. The last one's picture and map are left in `pair`.
static bool score_run(studio *s, demo_request request, double first, int count, double *scores,
                      picture *pair, error *err) {
    arena memory[3] = {0}, scratch = {0};
    picture three[3] = {0}, map = picture_filled(&scratch, request.width, request.height, 0);
    bool ok = true;
    for (int i = 0; i < count + 2 && ok; i++) {
        memmove(three, three + 1, 2 * sizeof *three);
        arena_free(&memory[i % 3]);
        request.seconds = first + (i - 1.0) / RATE;
        ok = studio_capture(s, &request, &memory[i % 3], &three[2], err);
        if (ok && i >= 2) scores[i - 2] = flicker_of(three, &map);
    }
    if (ok && count > 0) {
        picture_paste(pair, &three[1], 0, 0);
        picture_paste(pair, &map, request.width, 0);
    }
    for (int i = 0; i < 3; i++) arena_free(&memory[i]);
    arena_free(&scratch);
    return ok;
}

// Against the livelier of the frames a little before and after, so that a ramp is no jolt.
static double jolt_at(const double *scores, int count, int i) {
    double around = fmax(scores[max_int(i - NEARBY, 0)], scores[min_int(i + NEARBY, count - 1)]);
    return scores[i] / (around + 0.05);
}

// Prints the worst few, and returns the time of the worst of all.
static double print_jolts(const production_row *row, double first, const double *scores,
                          int count) {
    int shown[JOLTS_SHOWN] = {0};
    for (int k = 0; k < JOLTS_SHOWN; k++) {
        double most = 0;
        for (int i = 0; i < count; i++) {
            bool is_new = true;
            for (int earlier = 0; earlier < k; earlier++)
                is_new = is_new && abs(i - shown[earlier]) > NEARBY;
            if (is_new && jolt_at(scores, count, i) > most)
                most = jolt_at(scores, count, shown[k] = i);
        }
        double into_row = first + (double)shown[k] / RATE - row->start;
        printf("  x%.1f at beat %.2f", most, into_row / row->duration * row->beats);
    }
    return first + (double)shown[0] / RATE;
}

bool judge_flicker(studio *s, const production_row *row, const options *o, arena *memory,
                   picture *worst, error *err) {
    demo_request request = {
        .width = o->width, .height = o->height, .quality = o->quality, .alone = true};
    *worst = picture_filled(memory, 2 * o->width, o->height, 0);
    double first = row->start + 1.0 / RATE, span = row->duration - 3.0 / RATE;
    // With --frames it only samples the row, which is quick but finds no jolts.
    int count = o->frames ? o->frames : max_int((int)(span * RATE), 1), peak = 0;
    double *scores = ARENA_NEW(memory, double, count), sum = 0;
    double step = o->frames ? span / count : 1.0 / RATE;
    if (o->frames) first += 0.37 * step;
    for (int i = 0; i < (o->frames ? count : 1); i++)
        if (!score_run(s, request, first + i * step, o->frames ? 1 : count, scores + i, worst, err))
            return false;
    for (int i = 0; i < count; i++) {
        sum += scores[i];
        if (scores[i] > scores[peak]) peak = i;
    }
    double seconds = first + peak * step;
    printf("%-12s mean %.3f  most %.2f at %.3f s", row->label, sum / count, scores[peak], seconds);
    if (!o->frames) seconds = print_jolts(row, first, scores, count);
    puts("");
    return score_run(s, request, seconds, 1, scores, worst, err);
}
