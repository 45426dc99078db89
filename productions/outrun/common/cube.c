// The cube of twelve triangles, which nears on the beat, bursts, and becomes the road's gates.
#include "world.h"

enum { TRIANGLES = 12, ECHOES = 4, BURST = ROAD - 8, SILL = 1, DIAGONAL = 2 };

mat4s outrun_cube_place(float beat) {
    float steps = outrun_steps(beat) - CUBE, turn = 0.07f * (beat - CUBE) + 0.04f * steps;
    mat4s place =
        placed_at(0, 5.6f + 0.2f * clamp(beat - BURST, 0, 8), -1.5f - 54 * expf(-0.12f * steps));
    return scaled(turned(turned(place, X, 0.6f * turn + 0.5f), Z, turn), 3); // About z, then x.
}

// A corner of one of the triangles of the cube from -1 to 1, with each face `lifted` off it.
static vec3s corner(mat4s place, int triangle, int index, float lifted) {
    int axis = triangle / 4;
    float half = triangle & 1 ? 1 : -1, p[3];
    p[axis] = triangle & 2 ? 1 + lifted : -1 - lifted;
    p[(axis + 1) % 3] = (index ? half : -half) + half * lifted / 3;
    p[(axis + 2) % 3] = (index == 2 ? half : -half) - half * lifted / 3;
    return placed(place, p[X], p[Y], p[Z]);
}

static void add_outline(outrun_set *set, mat4s place, vec3s color, float power) {
    for (int i = 0; i < TRIANGLES; i++) // The triangles' first sides are the twelve edges.
        outrun_line(&set->front, corner(place, i, 0, 0), corner(place, i, 1, 0), color, power,
                    0.04f);
}

// Gate `i` passes over the car on a snare. `inset` draws it in toward its middle.
static vec3s gate_corner(float beat, int i, int index, int inset) {
    float angle = TAU * (float)index / 3, radius = 13 - 0.7f * (float)inset;
    float along = outrun_travel((float)(ROAD + 5 + 2 * i)) - 2 * (radius - 13);
    return outrun_roadside(beat, radius * sinf(angle), 6.55f + radius * cosf(angle), along);
}

static void add_triangle(outrun_set *set, mat4s place, int i, float lifted) {
    float beat = set->beat, gone = smootherstep(0, 4, beat - (ROAD - 2) - 0.2f * (float)i);
    vec3s p[4], color = blend(CYAN, PINK, i & 1 ? gone : 0);
    for (int k = 0; k < 4; k++)
        p[k] = blend(corner(place, i, k % 3, lifted), gate_corner(beat, i, k, 0), gone);
    outrun_facet(&set->front, (facet){p[0], 0.4f, p[1], 0, p[2], 0, CYAN, saturate(1 - 4 * gone)});
    // They would strobe as they fly to their places, and as the camera swings across the far ones.
    float swing = smoothstep(9, 5, fabsf(beat - ROAD - 15));
    float calm =
        1 - fminf(12 * gone * (1 - gone), 0.9f) - 0.9f * swing * smoothstep(-40, -85, p[0].z);
    for (int k = 0; k < 3; k++) {
        float power = mix(k == DIAGONAL ? 0.25f : 1.8f, k == SILL ? 0 : 4, gone);
        outrun_line(gone < 1 ? &set->front : &set->back, p[k], p[k + 1], color,
                    power * (1 + gone * set->snare) * calm, mix(0.06f, 0.12f, gone));
        if (k != SILL) // One inner line: with two, the gates would pass as a strobe.
            outrun_line(&set->back, gate_corner(beat, i, k, 1), gate_corner(beat, i, k + 1, 1),
                        color, powf(gone, 9) * (0.8f + set->kick) * calm, 0.05f);
    }
}

void outrun_cube(outrun_set *set) {
    float beat = set->beat, steps = outrun_steps(beat), whole = smoothstep(ROAD + 4, ROAD, beat);
    float size = saturate(steps - CUBE + 0.01f);
    mat4s place = scaled(outrun_cube_place(beat), size);
    for (int i = 0; i < TRIANGLES; i++)
        add_triangle(set, place, i, 0.11f * clamp(beat - BURST - 0.2f * (float)i, 0, 8));

    // The core is fired down the road, ahead of the gates.
    float fired = fmaxf(beat - (ROAD - 2), 0);
    vec3s core =
        glms_vec3_add(placed(place, 0, 0, 0), VEC3(0, -1.5f * fminf(fired, 3), -9 * fired * fired));
    set->lamp = glms_vec4(core, whole * size * (2 + 2 * set->kick));

    // It sheds a skin on each beat. Within it, smaller cubes follow its turns a little late.
    float phase = fract(beat);
    add_outline(set, scaled(place, 1 + 1.2f * phase), CYAN,
                powf(1 - phase, 3) * saturate(BURST - beat));
    for (int i = 1; i <= ECHOES; i++) {
        float depth = (float)i / ECHOES;
        mat4s late = scaled(outrun_cube_place(beat - 2 * depth), size * powf(0.1f, depth));
        late.col[3] = glms_vec4(core, 1);
        add_outline(set, late, blend(PINK, WHITE, depth * depth),
                    2.5f * whole * saturate(steps - CUBE - 16 * depth));
    }
}
