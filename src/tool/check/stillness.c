// Long stretches in which the screen is black, or nothing on it changes but the grain.
#include "tool/check/inspection.h"

#define LONG_BLACK_SECONDS 3.0
#define LONG_FROZEN_SECONDS 5.0
#define BLACK_BELOW 0.005f // In any channel: 16 as a byte.
#define LEAST_CHANGE 0.04f // In the square root of a channel, which is about how it is seen.

static bool is_black(const cell_frame *cells) {
    for (int i = 0; i < CELLS; i++)
        if (glms_vec3_max(cells->colors[i]) >= BLACK_BELOW) return false;
    return true;
}

static bool look_alike(const cell_frame *a, const cell_frame *b) {
    for (int i = 0; i < CELLS; i++)
        for (int k = 0; k < 3; k++)
            if (fabsf(sqrtf(a->colors[i].raw[k]) - sqrtf(b->colors[i].raw[k])) >= LEAST_CHANGE)
                return false;
    return true;
}

static void end_black(const stillness *still, inspection *in) {
    double seconds = still->black.to - still->black.from;
    if (seconds >= LONG_BLACK_SECONDS)
        report_add(&in->report, FINDING_BLACK, site_in_timeline(in, still->black),
                   "shorten it or show something, or the audience may take it for the end",
                   "the screen is black for %.1f s", seconds);
}

static void end_alike(const stillness *still, inspection *in) {
    double seconds = still->alike.to - still->alike.from;
    if (seconds >= LONG_FROZEN_SECONDS && !is_black(&still->first))
        report_add(&in->report, FINDING_FROZEN, site_in_timeline(in, still->alike),
                   "shorten it or move something, or the audience may take it for a crash",
                   "the picture stands still for %.1f s", seconds);
}

void stillness_see(stillness *still, inspection *in, const cell_frame *cells, double seconds) {
    if (!still->started) still->black.from = seconds;
    if (!is_black(cells)) {
        end_black(still, in);
        still->black.from = seconds + 1.0 / FLASH_RATE;
    }
    if (!still->started || !look_alike(cells, &still->first)) {
        end_alike(still, in);
        still->alike.from = seconds;
        still->first = *cells;
    }
    still->black.to = still->alike.to = seconds;
    still->started = true;
}

void stillness_end(stillness *still, inspection *in) {
    end_black(still, in);
    end_alike(still, in);
}
