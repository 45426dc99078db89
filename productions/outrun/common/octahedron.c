// The white octahedron, which only turns about y and sinks along it, and the orrery round it.
#include "world.h"

enum { ORBITS = 5, ARC = 72, ARRIVAL = ASCENT + 8 };

mat4s outrun_octahedron_place(float beat) {
    float height = 45.2f + 26 * expf(-0.24f * (beat - ARRIVAL));
    return glms_rotate_y(glms_translate_make(VEC3(0, height, -17)),
                         0.12f * (beat + outrun_steps(beat)));
}

static void add_solid(outrun_set *set, mat4s place, float size, vec3s color, float power) {
    place = glms_scale_uni(place, size);
    for (int i = 0; i < 4; i++, place = glms_rotate_y(place, PI / 2)) {
        vec3s a = placed(place, 1, 0, 0), b = placed(place, 0, 0, 1);
        float radius = 0.025f + 0.006f * size;
        // Edges at the back are fainter, so that the eye can tell which way it turns.
        float depth = (a.z - place.m32) / size, lit = power * (0.6f + 0.45f * depth);
        outrun_line(set, &set->front, a, b, color, lit, radius);
        for (int pole = -1; pole <= 1; pole += 2) {
            vec3s tip = placed(place, 0, 1.5f * (float)pole, 0);
            outrun_line(set, &set->front, a, tip, color, lit, radius);
            *LIST_PUSH(set->f->scratch, set->front.facets) =
                (facet){a,
                        0.3f,
                        tip,
                        0,
                        b,
                        0,
                        glms_vec3_mul(color, VEC3(0.9f, 1.5f, 2.5f)),
                        saturate(power)};
        }
    }
}

// A comet's tail of a ring, with a small octahedron at its head.
static void add_orbit(outrun_set *set, vec3s centre, int index, float power) {
    float n = (float)index, range = 7.5f + 2.8f * n;
    mat4s plane = glms_rotate_z(glms_rotate_x(glms_translate_make(centre), 0.36f + 0.01f * n),
                                0.07f * sinf(2.4f * n + 0.1f * set->beat));
    plane = glms_rotate_y(plane, 2.4f * n + set->beat * 9 / (range * sqrtf(range))); // By Kepler.
    vec3s color = glms_vec3_lerp(CYAN, PINK, n / (ORBITS - 1)), last = placed(plane, range, 0, 0);
    add_solid(set, glms_translate(plane, VEC3(range, 0, 0)), 0.45f, color, 2.5f * power);
    for (int i = 1; i <= ARC; i++) {
        float angle = TAU * (float)i / ARC;
        vec3s next = placed(plane, range * cosf(angle), 0, range * sinf(angle));
        outrun_line(set, &set->back, last, next, color, power * (0.25f + 4 * expf(-angle)), 0.035f);
        last = next;
    }
}

void outrun_octahedron(outrun_set *set) {
    float beat = set->beat, steps = outrun_steps(beat),
          lit = smoothstep(ARRIVAL, ARRIVAL + 3, beat);
    if (lit == 0) return;
    mat4s place = outrun_octahedron_place(beat);
    vec3s centre = placed(place, 0, 0, 0);
    float size = mix(5.6f, 2.7f, smoothstep(END - 4, END + 3, beat)), pulse = flare(fract(beat), 3);
    add_solid(set, place, size, WHITE, lit * (2.2f + pulse));
    add_solid(set, glms_rotate_y(place, -0.5f * steps), size * (0.4f + 0.05f * pulse), PINK,
              3 * lit);
    for (int i = 0; i < 8; i++) { // A star shines at its heart.
        float angle = TAU * (float)i / 8, reach = size *
                                                  (i % 2   ? 0.25f
                                                   : i % 4 ? 0.6f
                                                           : 1.1f) *
                                                  (1 + pulse);
        for (int k = 1; k < 6; k++, reach *= 0.6f)
            outrun_line(set, &set->front, centre,
                        vec3_along(centre, VEC3(cosf(angle), sinf(angle), 0), reach), WHITE,
                        0.25f * (float)k * lit, 0.04f);
    }
    for (int i = 0; i < ORBITS; i++)
        add_orbit(set, centre, i, saturate(steps - ARRIVAL - 8 - 2 * (float)i));
}
