// The braid: three strings of beads, wound round a Lissajous knot and drawn from far to near.
#include "effects.h"

#include <stdlib.h>

enum { STRANDS = 3, EYE = 620 };

typedef struct {
    vec3s at;
    float radius, level;
    int index;
} bead;

typedef struct {
    float x, y, z, phase; // Cycles along each axis, and x's head start.
    float twists, girth;
} figure;

static const figure figures[] = {{1, 1, 1, PI / 2, 9, 1.1f},
                                 {1, 2, 1, 0, 12, 1},
                                 {2, 3, 5, 0, 21, 0.85f},
                                 {3, 4, 5, 0, 30, 0.7f}};

static vec3s spine(braid_pose pose, figure shape, float angle) {
    float phase = shape.phase + 0.2f / shape.y * sinf(pose.beat * PI / 16);
    return VEC3(pose.size.x * sinf(shape.x * angle + phase), pose.size.y * sinf(shape.y * angle),
                60 * pose.girth * cosf(shape.z * angle - shape.phase));
}

static vec3s wound(braid_pose pose, figure shape, int strand, float angle) {
    vec3s at = spine(pose, shape, angle);
    vec3s ahead = glms_vec3_normalize(glms_vec3_sub(spine(pose, shape, angle + 0.01f), at));
    float twist = shape.twists * angle + TAU * (float)strand / STRANDS - PI / 8 * pose.beat;
    vec2s round = polar(twist, 19 * pose.girth * shape.girth);
    return glms_vec3_add(at, VEC3(-ahead.y * round.x, ahead.x * round.x, round.y));
}

// The first strand makes the cube, the second the octahedron, and the third their corners.
static vec3s resting_place(const vec3s *corners, int strand, float along) {
    if (strand == 2) return corners[(int)(along * SOLID_VERTICES)];
    float edges = ((float)strand + along) * SOLID_EDGES / 2;
    const uint8_t *edge = mega_edges[(int)edges];
    return glms_vec3_lerp(corners[edge[0]], corners[edge[1]], fract(edges));
}

// 1 through most of a journey from 0 to 1. Beads travel small and dim, or they would strobe.
static float in_flight(float way) { return fminf(16 * way * (1 - way), 1); }

static int farther_first(const void *left, const void *right) {
    const bead *a = left, *b = right;
    return a->at.z < b->at.z ? -1 : a->at.z > b->at.z ? 1 : a->index - b->index;
}

void mega_braid(const machine *m, braid_pose pose) {
    static const int ramps[STRANDS] = {ICE, ROSE, FIRE};
    vec3s corners[SOLID_VERTICES];
    mega_project(SOLIDS_AT_REST, corners);
    figure from = figures[(int)pose.figure], to = figures[(int)ceilf(pose.figure)];
    float morph = fract(pose.figure), loose = in_flight(morph);
    float girth = pose.girth * mix(from.girth, to.girth, morph) * (1 - loose);
    int count = STRANDS * pose.beads;
    bead *beads = ARENA_NEW(m->f->scratch, bead, count);
    for (int i = 0; i < count; i++) {
        int strand = i % STRANDS;
        float along = (float)(i - strand) / (float)count;
        vec3s at = glms_vec3_lerp(wound(pose, from, strand, TAU * along),
                                  wound(pose, to, strand, TAU * along), morph);
        vec2s turned = glms_vec2_rotate(VEC2(at.x, at.z), pose.yaw);
        float near = EYE / (EYE - turned.y), swell = powf(fract(3 * along - pose.beat / 8), 8);
        vec2s seen = glms_vec2_rotate(VEC2(turned.x * near, at.y * near), pose.roll);
        at = VEC3(seen.x, seen.y, turned.y);
        float radius = near * (2.5f + girth * (7 + at.z / 90 + 3 * swell));
        if (i / STRANDS % 2) radius *= saturate(pose.figure - 1);
        float rest = smoothstep(0, 0.5f, pose.unravel - along / 2);
        float flying = in_flight(rest);
        float level = clamp(4.3f + at.z / 70, 3, 4) + 2 * swell - 0.8f * loose;
        beads[i] = (bead){glms_vec3_lerp(at, resting_place(corners, strand, along), rest),
                          mix(radius, strand == 2 ? 10 : 5, rest) * (1 - 0.55f * flying),
                          mix(level, strand == 2 ? 4 : 5, rest) - 0.4f * flying, i};
    }
    qsort(beads, (size_t)count, sizeof *beads, farther_first);
    for (const bead *b = beads; b < beads + count; b++)
        if (b->radius >= 1 && b->at.z * (float)pose.half >= 0)
            mega_ball(m, VEC2(b->at.x, b->at.y + pose.y), b->radius, ramps[b->index % STRANDS],
                      b->level);
}
