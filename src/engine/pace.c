#include "engine/pace.h"

#include "base/features.h"

enum { MOST_LEAPS = 4 };

#define LONGEST_FORESIGHT 0.2 // Seconds. A frame that takes longer is a stall, and no guide.

static void apply(const governor *g, demo_request *request) {
    frame_setting setting = governor_setting(g, request->width, request->height);
    request->width = setting.width;
    request->height = setting.height;
    request->quality = setting.quality;
}

static double when_finished(const pacer *p) {
    gfx_finish(p->gfx);
    return p->clock();
}

// The row before is a good first guess, and one frame then corrects it. Each quality has targets of
// its own, which the driver compiles for afresh, so the row is prepared at each that it comes to.
bool pace_prepare_row(pacer *p, int row, int width, int height, error *err) {
    const production_row *timed = &p->show->rows.items[row];
    governor *g = &p->governors[row];
    if (row > 0) *g = g[-1];
    for (int leaps_left = row > 0 ? 1 : MOST_LEAPS, prepared = -1;; leaps_left--) {
        demo_request request = {timed->start + timed->duration / 2,
                                width,
                                height,
                                .alone = true,
                                .rehearsing = true,
                                .deaf = HAS(TOOL)};
        apply(g, &request);
        if ((int)request.quality != prepared &&
            !demo_prepare_row(p->demo, row, request.quality, err))
            return false;
        prepared = (int)request.quality;
        if (leaps_left == 0) return true;

        demo_frame frame;
        double began = when_finished(p);
        if (!demo_draw(p->demo, &request, &frame, err)) return false;
        if (!governor_leap(g, when_finished(p) - began, width, height)) return true;
    }
}

void pace_choose(pacer *p, demo_request *request) {
    p->learner = NULL;
    p->room_width = request->width;
    p->room_height = request->height;
    int index = production_row_at(p->show, request->seconds);
    const production_row *row = &p->show->rows.items[index];
    if (production_has_hard_pixels(p->show, row)) return;

    // A transition draws two scenes, so it takes the lower of their rungs and teaches nothing.
    governor *g = &p->governors[index];
    if (request->alone || request->seconds >= row->start + row->transition_duration)
        p->learner = g;
    else if (index > 0 && g[-1].rung < g->rung)
        g--;
    apply(g, request);
}

void pace_learn(pacer *p, double seconds) {
    if (p->learner) governor_learn(p->learner, seconds, p->room_width, p->room_height);
    p->frame_seconds += 0.1 * (fmin(seconds, LONGEST_FORESIGHT) - p->frame_seconds);
}
