// The cube of twelve triangles, which nears on the beat, bursts, and becomes the road's gates.
#include "world.h"

enum { TRIANGLES = 12, ECHOES = 3, MOONS = 8, BURST = ROAD - 8 };

mat4s outrun_cube_place(float beat) {
    float steps = outrun_steps(beat) - CUBE, turn = 0.1f * (beat - CUBE) + 0.13f * steps;
    mat4s place = glms_translate_make(VEC3(0, 5.6f, -4.5f - 24 * expf(-0.11f * steps)));
    return glms_rotate_z(glms_rotate_x(place, 0.6f * turn + 0.5f), turn); // About z, then x.
}

// A corner of one of the triangles of the cube from -1 to 1, with each face `lifted` off it.
static vec3s corner(mat4s place, int triangle, int index, float lifted) {
    int axis = triangle / 4;
    float face = triangle & 2 ? 1 : -1, half = triangle & 1 ? 1 : -1;
    vec3s p = {0};
    p.raw[axis] = face * (1 + lifted);
    p.raw[(axis + 1) % 3] = (index ? half : -half) + half * lifted / 3;
    p.raw[(axis + 2) % 3] = (index == 2 ? half : -half) - half * lifted / 3;
    return glms_mat4_mulv3(place, p, 1);
}

static void add_outline(outrun_set *set, mat4s place, float size, vec3s color, float power) {
    place = glms_scale_uni(place, size);
    for (int i = 0; i < TRIANGLES; i++) // The triangles' first sides are the twelve edges.
        outrun_line(set, &set->front, corner(place, i, 0, 0), corner(place, i, 1, 0), color, power,
                    0.04f);
}

// Gate `i` passes over the car on a snare. `inset` draws it in toward its middle.
static vec3s gate_corner(float beat, int i, int index, float inset) {
    float angle = TAU * (float)index / 3, radius = 13 - inset;
    return outrun_roadside(beat, radius * sinf(angle), 6.55f + radius * cosf(angle),
                           outrun_travel((float)(ROAD + 5 + 2 * i)) + 2 * inset);
}

static void add_triangle(outrun_set *set, mat4s place, int i, float lifted) {
    float beat = set->beat, leaving = ROAD - 3 + 0.2f * (float)i;
    float gone = smootherstep(leaving, leaving + 4, beat);
    vec3s p[3], color = glms_vec3_lerp(CYAN, PINK, i & 1 ? gone : 0);
    for (int k = 0; k < 3; k++)
        p[k] = glms_vec3_lerp(corner(place, i, k, lifted), gate_corner(beat, i, k, 0), gone);
    if (gone < 1)
        *LIST_PUSH(set->f->scratch, set->front.facets) =
            (facet){p[0], 0.22f, p[1], 0, p[2], 0, CYAN, 1 - gone};
    for (int k = 0; k < 3; k++) {
        float power = (k == 2 ? mix(0.4f, 1.8f, gone) : 1.8f) * (1 + set->snare);
        if (k == 1) power *= 1 - 0.93f * gone; // A gate's sill.
        outrun_line(set, gone < 1 ? &set->front : &set->back, p[k], p[(k + 1) % 3], color, power,
                    mix(0.06f, 0.17f, gone));
        for (int echo = 1; echo < 3 && k != 1; echo++)
            outrun_line(set, &set->back, gate_corner(beat, i, k, 0.7f * (float)echo),
                        gate_corner(beat, i, k + 1, 0.7f * (float)echo), color,
                        gone * gone * gone * (1 + 2 * set->kick) / (float)echo, 0.05f);
    }
}

void outrun_cube(outrun_set *set) {
    float beat = set->beat, steps = outrun_steps(beat);
    float size = (3 + 0.2f * set->kick) * saturate(steps - CUBE + 0.01f);
    mat4s place = outrun_cube_place(beat);
    for (int i = 0; i < TRIANGLES; i++)
        add_triangle(set, glms_scale_uni(place, size), i, 0.17f * clamp(steps - BURST, 0, 8));

    float whole = smoothstep(ROAD, ROAD - 3, beat);
    if (whole == 0) return;
    set->lamp = placed(place, 0, 0, 0);
    set->lamp_light = glms_vec3_scale(CYAN, whole * size * (1 + set->kick));

    // It sheds a skin on each beat.
    add_outline(set, place, size * (1 + 1.2f * fract(beat)), CYAN,
                whole * powf(1 - fract(beat), 3) * saturate(BURST - beat));
    // Within it, smaller cubes follow its turns a little late. Round it, a ring of them gathers.
    for (int i = 1; i <= ECHOES; i++) {
        float depth = (float)i / ECHOES;
        mat4s late = outrun_cube_place(beat - 2 * depth);
        late.col[3] = place.col[3];
        add_outline(set, late, size * powf(0.16f, depth),
                    glms_vec3_lerp(PINK, WHITE, depth * depth),
                    2.5f * whole * saturate(steps - CUBE - 4 * (float)i));
    }
    for (int i = 0; i < MOONS; i++) {
        float angle = TAU * (float)i / MOONS + 0.15f * (beat + steps), range = 9 + 20 * (1 - whole);
        mat4s moon = glms_translate_make(glms_vec3_add(
            set->lamp, VEC3(range * cosf(angle), 2.5f * cosf(angle + 0.8f), range * sinf(angle))));
        add_outline(set, glms_rotate(moon, 2 * angle, VEC3(1, 0, 1)), 0.5f, i & 1 ? PINK : CYAN,
                    2 * whole * saturate(steps - CUBE - 12 - (float)i));
    }
}
