// The braid: three strings of beads, wound round a Lissajous knot and drawn from far to near.
#include "effects.h"

#include <stdlib.h>

enum { STRANDS = 3, STRAND_BEADS = 288, BEADS = STRANDS * STRAND_BEADS };

typedef struct {
    vec3s at;
    float radius, level;
    int index;
} bead;

// Cycles in x, y and z, and the twists of the braid.
static const float figures[][4] = {{1, 1, 1, 9}, {1, 2, 1, 11}, {3, 2, 5, 19}, {3, 4, 7, 24}};

static vec3s spine(braid_pose pose, const float *cycles, float angle) {
    float drift = 0.4f * sinf(pose.beat * PI / 12);
    return VEC3(pose.size.x * cosf(cycles[0] * angle + drift),
                pose.size.y * sinf(cycles[1] * angle), 60 * sinf(cycles[2] * angle));
}

static vec3s wound(braid_pose pose, int figure, int strand, float angle) {
    const float *cycles = figures[min_int(figure, COUNT_OF(figures) - 1)];
    vec3s at = spine(pose, cycles, angle);
    vec3s ahead = glms_vec3_normalize(glms_vec3_sub(spine(pose, cycles, angle + 0.01f), at));
    float twist = cycles[3] * angle + TAU * (float)strand / STRANDS - PI / 2 * pose.beat;
    vec2s round = polar(twist, pose.girth * (27 - 3 * cycles[1]));
    return glms_vec3_add(at, VEC3(-ahead.y * round.x, ahead.x * round.x, round.y));
}

// The first strand makes the cube, the second the octahedron, and the third their corners.
static vec3s resting_place(const vec3s *corners, int strand, float along) {
    if (strand == 2) return corners[(int)(along * SOLID_VERTICES)];
    float edges = ((float)strand + along) * SOLID_EDGES / 2;
    const uint8_t *edge = mega_edges[(int)edges];
    return glms_vec3_lerp(corners[edge[0]], corners[edge[1]], fract(edges));
}

static int farther_first(const void *left, const void *right) {
    const bead *a = left, *b = right;
    return a->at.z < b->at.z ? -1 : a->at.z > b->at.z ? 1 : a->index - b->index;
}

void mega_braid(const machine *m, braid_pose pose) {
    static const int ramps[STRANDS] = {ICE, ROSE, FIRE};
    vec3s corners[SOLID_VERTICES];
    mega_project(SOLIDS_AT_REST, corners);
    bead *beads = ARENA_NEW(m->f->scratch, bead, BEADS);
    for (int i = 0; i < BEADS; i++) {
        int strand = i % STRANDS, figure = (int)pose.figure;
        float along = (float)(i - strand) / BEADS;
        vec3s at = glms_vec3_lerp(wound(pose, figure, strand, TAU * along),
                                  wound(pose, figure + 1, strand, TAU * along), fract(pose.figure));
        float swell = powf(fract(3 * along - pose.beat / 4), 8);
        float radius = 3 + pose.girth * (7 + at.z / 32 + 3 * swell + m->kick);
        float rest = smoothstep(0, 0.5f, pose.unravel - along / 2);
        beads[i] = (bead){glms_vec3_lerp(at, resting_place(corners, strand, along), rest),
                          mix(radius, strand == 2 ? 10 : 5, rest),
                          mix(fminf(4.3f + at.z / 70, 4) + 1.3f * swell, 4, rest), i};
    }
    qsort(beads, BEADS, sizeof *beads, farther_first);
    for (const bead *b = beads; b < beads + BEADS; b++)
        mega_ball(m, VEC2(b->at.x, b->at.y + pose.y), b->radius, ramps[b->index % STRANDS],
                  b->level);
}
