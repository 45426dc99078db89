#include "engine/production.h"

#include <orrery/curve.h>
#include <orrery/simulation.h>

int production_row_at(const production *show, double seconds) {
    int low = 0, high = show->rows.count;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (show->rows.items[middle].start <= seconds + SYNC_TOLERANCE)
            low = middle;
        else
            high = middle;
    }
    return low;
}

void production_time_row(const production *show, production_row *row) {
    row->start = sync_seconds_at(&show->sync, row->start_beat);
    row->duration = sync_seconds_at(&show->sync, row->start_beat + row->beats) - row->start;
    row->transition_duration =
        sync_seconds_at(&show->sync, row->start_beat + row->transition_beats) - row->start;
}

bool production_has_hard_pixels(const production *show, const production_row *row) {
    const module *scene = show->scenes.items[row->scene];
    return HAS(AS_IS) && scene->source.native && scene->source.native->as_is && !scene->graph;
}

double production_track_row(const production *show, double seconds) {
    return sync_beat_at(&show->sync, seconds + SYNC_TOLERANCE) * show->rows_per_beat;
}

param_value *production_values(const production *show, const module *owner,
                               const param_value *fixed, double seconds, arena *memory) {
    param_value *values = arena_copy(memory, fixed, (size_t)owner->params.count * sizeof *values);
    double row = production_track_row(show, seconds);
    for (int i = 0; HAS(TRACKS) && i < show->tracks.count; i++) {
        const param_track *track = &show->tracks.items[i];
        if (track->owner != owner || !track->keys.count || fixed[track->param].pinned) continue;
        const param_desc *param = &owner->params.items[track->param];
        float value = (float)track_value(&track->keys, row);
        if (param->type == PARAM_INT || param->type == PARAM_BOOL) value = floorf(value + 0.5f);
        if (param->min < param->max) value = clamp(value, param->min, param->max);
        values[track->param].numbers[track->component] = value;
    }
    return values;
}

scene_frame production_frame(const production *show, const production_row *row, double seconds) {
    double time = fmax(seconds - row->start, 0);
    return (scene_frame){
        .time = (float)time,
        .duration = (float)row->duration,
        .progress = (float)(time / row->duration),
        .beat = (float)fmax(sync_beat_at(&show->sync, seconds) - row->start_beat, 0),
        .beats = (float)row->beats,
        .step = (int)((time + SYNC_TOLERANCE) * STEPS_PER_SECOND),
    };
}

camera_pose production_camera(const production_row *row, float beat) {
    const camera_key *keys = row->camera_keys.items;
    int count = row->camera_keys.count, next = 1;
    if (beat <= keys[0].beat) return keys[0].pose;
    if (beat >= keys[count - 1].beat) return keys[count - 1].pose;
    while (keys[next].beat < beat) next++;

    // The two keys on each side. A missing one mirrors its opposite, which makes the move ease.
    spline_key eye[4], target[4], up[4], focal[4];
    for (int i = 0; i < 4; i++) {
        int wanted = next - 2 + i, index = wanted < 0 ? 1 : wanted == count ? count - 2 : wanted;
        float at = keys[index].beat;
        if (index != wanted) at = 2 * keys[wanted < 0 ? 0 : count - 1].beat - at;
        const camera_pose *pose = &keys[index].pose;
        eye[i] = (spline_key){at, pose->eye};
        target[i] = (spline_key){at, pose->target};
        up[i] = (spline_key){at, pose->up};
        focal[i] = (spline_key){at, VEC3(logf(pose->focal), 0, 0)};
    }
    return (camera_pose){.eye = spline_at(eye, 4, beat),
                         .target = spline_at(target, 4, beat),
                         .up = spline_at(up, 4, beat),
                         .focal = expf(spline_at(focal, 4, beat).x)};
}
