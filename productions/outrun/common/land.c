// Wire mountains: a far range that stands still, and two that close in on the road and part again.
#include "world.h"

enum { CELL = 10, ROWS = 42, COLUMNS = 9, FAR_ROWS = 7, FAR_COLUMNS = 60 };

// Sharp crests, from 0 to 1.
static float crags(int row, int column) {
    float noise = noise_value(VEC3(0.27f * (float)row, 0.33f * (float)column, 3));
    float crest = 1 - fabsf(2 * noise - 1);
    return 0.78f * crest * crest + 0.22f * hash_unit((uint32_t)row, (uint32_t)column);
}

static vec3s near_point(const outrun_set *set, int row, int column) {
    float along = (float)(row * CELL), ahead = along - outrun_travel(set->beat);
    float inland = fabsf((float)column) - 1;
    float gorge = outrun_travel(ROAD), sea = outrun_travel(SUNRISE);
    float shore = 40 - 24 * smoothstep(gorge - 150, gorge + 50, along) +
                  85 * smoothstep(sea - 90, sea + 110, along);
    float grown =
        smoothstep(CUBE, CUBE + 14, outrun_steps(set->beat)) * smoothstep(380, 270, ahead);
    float height = 58 * sinf(0.36f * inland) * (0.1f + crags(row, column)) * grown;
    return outrun_roadside(set->beat, copysignf(shore + CELL * inland, (float)column),
                           height * (0.85f + 0.025f * set->kick), along);
}

static vec3s far_point(int row, int column) {
    float across = (float)column + 0.8f * hash_unit((uint32_t)column, (uint32_t)row);
    float azimuth = 0.063f * (across - FAR_COLUMNS / 2.0f), range = 400 + 70 * (float)row;
    float height = 6.5f * (float)(row * row) * (0.25f + crags(2 * row, column));
    return VEC3(range * sinf(azimuth), height * smoothstep(0.06f, 0.62f, fabsf(azimuth)),
                -range * cosf(azimuth));
}

// `near` and `far` are neighbouring rows of points, from left to right.
static void add_strip(outrun_set *set, const vec3s *near, const vec3s *far, int count,
                      float presence) {
    // The wires dim while the cube and its gates shine.
    float gorge = smoothstep(44, 20, fabsf(set->beat - ROAD - 4));
    presence *= smoothstep(IMPACT, IMPACT - 3, set->beat);
    for (int i = 0; i + 1 < count; i++) {
        float height = (near[i].y + far[i + 1].y) / 2, range = glms_vec3_norm(far[i]);
        // A wave of light runs out to the horizon in each bar.
        float wave = expf(-9 * fract(set->beat / 4 - range / 900));
        vec3s wire = blend(PINK, CYAN, smoothstep(4, 34, height / fmaxf(range / 300, 1)));
        wire = glms_vec3_scale(wire, (0.8f + 3 * wave) * (1 - 0.6f * gorge) / (1 + range / 700));
        outrun_quad(&set->back,
                    (facet){near[i], 1, near[i + 1], 0.4f, far[i + 1], 1, wire, presence}, far[i]);
    }
}

void outrun_land(outrun_set *set) {
    vec3s points[2][FAR_COLUMNS];
    for (int row = 0; row < FAR_ROWS; row++) {
        for (int i = 0; i < FAR_COLUMNS; i++) points[row & 1][i] = far_point(row, i);
        if (row) add_strip(set, points[~row & 1], points[row & 1], FAR_COLUMNS, 1);
    }
    if (set->beat <= CUBE) return;
    int first = (int)(outrun_travel(set->beat) / CELL) - 3;
    for (int leftmost = -COLUMNS; leftmost <= 1; leftmost += COLUMNS + 1)
        for (int row = first; row < first + ROWS; row++) {
            vec3s *far = points[row & 1];
            for (int i = 0; i < COLUMNS; i++) far[i] = near_point(set, row, leftmost + i);
            float presence = smoothstep(-370, -310, far->z) * saturate((set->beat - CUBE) / 2);
            if (row > first) add_strip(set, points[~row & 1], far, COLUMNS, presence);
        }
}
