#include "engine/shutter.h"

#define CLEARANCE (4 * SYNC_TOLERANCE) // Seconds. An instant this far before a cut is before it.

static void stop_at(time_span *span, double seconds, double cut) {
    if (cut <= seconds + SYNC_TOLERANCE)
        span->from = fmin(fmax(span->from, cut), seconds);
    else
        span->to = fmax(fmin(span->to, cut - CLEARANCE), seconds);
}

static void stop_at_row(time_span *span, double seconds, const production_row *row) {
    stop_at(span, seconds, row->start);
    stop_at(span, seconds, row->start + row->transition_duration);
    stop_at(span, seconds, row->start + row->duration);
}

static void stop_at_steps(time_span *span, double seconds, const production *show,
                          const key_list *keys) {
    double first = production_track_row(show, span->from) - 1;
    double last = production_track_row(show, span->to) + 1;
    for (int i = 1; i < keys->count && keys->items[i].row <= last; i++) {
        const track_key *key = &keys->items[i];
        if (key->row >= first && key[-1].mode == TRACK_STEP && key[-1].value != key->value)
            stop_at(span, seconds, sync_seconds_at(&show->sync, key->row / show->rows_per_beat));
    }
}

typedef struct {
    const production *show;
    const production_row *row;
    module_runner *runner;
    module *scene;
    arena memory;
} camera_probe;

static camera_pose camera_at(camera_probe *probe, double seconds) {
    const production *show = probe->show;
    const param_value *values = production_values(show, show->scenes.items[probe->row->scene],
                                                  probe->row->values, seconds, &probe->memory);
    return runner_own_camera(probe->runner, probe->scene, values,
                             production_frame(show, probe->row, seconds), seconds);
}

static float move_between(camera_pose a, camera_pose b) {
    return glms_vec3_distance(a.eye, b.eye) + glms_vec3_distance(a.target, b.target) +
           fabsf(a.focal - b.focal) + fabsf(a.roll - b.roll);
}

// How far the camera goes from `near` toward `far` without a jump. Halving an interval shrinks a
// smooth move, so most of a move that is still there after many halvings is a jump.
static double smooth_until(camera_probe *probe, double near, double far) {
    enum { HALVINGS = 7 };
    double end = far;
    camera_pose here = camera_at(probe, near), there = camera_at(probe, far);
    float whole = move_between(here, there);
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (near + far) / 2;
        camera_pose between = camera_at(probe, middle);
        if (move_between(here, between) > move_between(between, there))
            far = middle, there = between;
        else
            near = middle, here = between;
    }
    float rounding = 1e-5f * (1 + glms_vec3_norm(here.eye) + glms_vec3_norm(here.target));
    return move_between(here, there) > 0.5f * whole + rounding ? near : end;
}

time_span shutter_span(const production *show, module_runner *runner, module *scene, double seconds,
                       double length) {
    const production_row *row = &show->rows.items[production_row_at(show, seconds)];
    time_span span = {seconds - length / 2, seconds + length / 2};
    stop_at_row(&span, seconds, row);
    for (int i = 0; i < row->overlays.count; i++)
        stop_at_row(&span, seconds, &row->overlays.items[i]);
    for (int i = 0; i < show->tracks.count; i++)
        stop_at_steps(&span, seconds, show, &show->tracks.items[i].keys);
    if (row->camera_keys.count) return span;

    camera_probe probe = {show, row, runner, scene, {0}};
    span.from = smooth_until(&probe, seconds, span.from);
    span.to = smooth_until(&probe, seconds, span.to);
    arena_free(&probe.memory);
    return span;
}

// Steps by powers of the plastic number fill a square evenly at any count (Roberts 2018).
static vec2s spread_point(int index) {
    return VEC2(fract(0.7548777f * (float)index), fract(0.5698403f * (float)index));
}

vec2s shutter_shift(int index, int count) {
    vec2s mean = {0};
    for (int i = 0; i < count; i++)
        mean = glms_vec2_add(mean, glms_vec2_scale(spread_point(i), 1 / (float)count));
    return glms_vec2_clamp(glms_vec2_sub(spread_point(index), mean), -0.49f, 0.49f);
}
