#include "engine/governor.h"

enum { WHOLE_WINDOW = 1 << 20, FRAMES_TO_DROP = 4, FRAMES_TO_CLIMB = 45 };

#define SLOW_BUDGET (0.94 / 30) // Seconds, less what the window system takes.
#define FAST_BUDGET (0.94 / 60)
#define HEADROOM 0.85 // Of its budget that a new rung is expected to use.

static const struct {
    int rows; // Of a 16:9 frame; another shape gets as many pixels.
    quality_level quality;
    double budget;
} ladder[] = {
    {144, QUALITY_LOW, SLOW_BUDGET},           {180, QUALITY_LOW, SLOW_BUDGET},
    {225, QUALITY_LOW, SLOW_BUDGET},           {288, QUALITY_LOW, SLOW_BUDGET},
    {360, QUALITY_LOW, SLOW_BUDGET},           {450, QUALITY_LOW, SLOW_BUDGET},
    {450, QUALITY_HIGH, SLOW_BUDGET},          {540, QUALITY_HIGH, SLOW_BUDGET},
    {720, QUALITY_HIGH, FAST_BUDGET},          {900, QUALITY_HIGH, FAST_BUDGET},
    {1080, QUALITY_HIGH, FAST_BUDGET},         {1440, QUALITY_HIGH, FAST_BUDGET},
    {WHOLE_WINDOW, QUALITY_HIGH, FAST_BUDGET}, {WHOLE_WINDOW, QUALITY_FILM, FAST_BUDGET},
};

static frame_setting setting_of(int rung, int width, int height) {
    double scale = fmin(ladder[rung].rows * sqrt(16.0 / 9 / width / height), 1);
    return (frame_setting){max_int((int)lround(width * scale), 1),
                           max_int((int)lround(height * scale), 1), ladder[rung].quality};
}

frame_setting governor_setting(const governor *g, int window_width, int window_height) {
    return setting_of(g->rung, window_width, window_height);
}

// A rough guess, in proportion to a frame's time. Measuring corrects it.
static double effort(int rung, int width, int height) {
    static const double of_quality[] = {
        [QUALITY_LOW] = 1, [QUALITY_HIGH] = 1.6, [QUALITY_FILM] = 5};
    frame_setting setting = setting_of(rung, width, height);
    return of_quality[setting.quality] * setting.width * setting.height;
}

static int best_rung(const governor *g, double seconds, int width, int height) {
    double per_effort = seconds / effort(g->rung, width, height);
    int rung = COUNT_OF(ladder) - 1;
    while (rung > 0 && per_effort * effort(rung, width, height) > HEADROOM * ladder[rung].budget)
        rung--;
    return rung;
}

bool governor_leap(governor *g, double frame_seconds, int window_width, int window_height) {
    int from = g->rung;
    *g = (governor){.rung = best_rung(g, frame_seconds, window_width, window_height)};
    return g->rung != from;
}

void governor_learn(governor *g, double frame_seconds, int window_width, int window_height) {
    if (g->frames++ == 0) return; // The first frame on a rung also makes its targets.
    // One stall, such as another program starting, must not count for much.
    if (g->frames == 2) g->seconds = frame_seconds;
    g->seconds += 0.1 * (fmin(frame_seconds, 1.5 * g->seconds) - g->seconds);
    g->quickest = g->slow_frames ? fmin(g->quickest, frame_seconds) : frame_seconds;
    g->slow_frames = frame_seconds > 1.05 * ladder[g->rung].budget ? g->slow_frames + 1 : 0;

    if (g->slow_frames >= FRAMES_TO_DROP && g->rung > 0) {
        int best = best_rung(g, g->quickest, window_width, window_height);
        *g = (governor){.rung = min_int(best, g->rung - 1), .dropped = true};
    } else if (g->frames >= FRAMES_TO_CLIMB) {
        if (g->frames == FRAMES_TO_CLIMB) g->settled = g->seconds;
        bool barred = g->dropped && g->seconds > 0.6 * g->settled;
        int best = best_rung(g, g->seconds, window_width, window_height);
        if (best > g->rung && !barred) *g = (governor){.rung = best};
    }
}
