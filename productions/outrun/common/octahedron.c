// The white octahedron, which only turns about y and sinks along it, and the orrery round it.
#include "world.h"

enum { ORBITS = 5, ARC = 160, ARRIVAL = ASCENT + 8, LAST_CHORD = END + 24 };

mat4s outrun_octahedron_place(float beat) {
    mat4s place = placed_at(0, 45.2f + 26 * expf(-0.24f * (beat - ARRIVAL)), -17);
    return turned(place, Y, 0.12f * (beat + outrun_steps(beat)));
}

static void add_solid(outrun_layer *layer, mat4s place, float size, vec3s color, float power) {
    for (int i = 0; i < 4; i++, place = turned(place, Y, PI / 2)) {
        vec3s a = placed(place, size, 0, 0), b = placed(place, 0, 0, size);
        // Edges at the back are fainter, so that the eye can tell which way it turns.
        float lit = power * (0.6f + 0.45f * place.m02), radius = 0.025f + 0.008f * size;
        outrun_line(layer, a, b, color, lit, radius);
        for (int pole = -1; pole <= 1; pole += 2) {
            vec3s tip = placed(place, 0, 1.5f * size * (float)pole, 0);
            outrun_line(layer, a, tip, color, lit, radius);
            vec3s glass = (i + (pole > 0)) % 2 ? VEC3(0.1f, 2, 9) : VEC3(5, 0.1f, 4);
            outrun_facet(layer, (facet){a, 0.3f, tip, 0, b, 0, glass, saturate(power)});
        }
    }
}

// A comet's tail of a ring, with a small octahedron at its head. Kepler sets its pace,
// and all line up on the last chord.
static void add_orbit(outrun_set *set, vec3s centre, float n, float spread) {
    float orbit = 7.5f + 2.8f * n, range = orbit * spread, power = saturate(3 * spread);
    mat4s arm = turned(placed_at(centre.x, centre.y, centre.z), X, 0.33f);
    arm = turned(arm, Y, PI * n + (set->beat - LAST_CHORD) * 12 * powf(orbit, -1.5f));
    vec3s color = blend(CYAN, PINK, n / (ORBITS - 1));
    add_solid(&set->front, moved(arm, range, 0, 0), 0.45f, color, 3 * power);
    for (int i = 0; i < ARC; i++) {
        vec3s from = placed(arm, range, 0, 0);
        if (i % 2) // Graduations.
            outrun_line(&set->back, from, placed(arm, range + (i % 10 == 1 ? 0.8f : 0.3f), 0, 0),
                        color, 0.7f * power, 0.02f);
        arm = turned(arm, Y, -TAU / ARC);
        outrun_line(&set->back, from, placed(arm, range, 0, 0), color,
                    power * (0.4f + 5 * expf(-6.0f * (float)i / ARC)), 0.04f);
    }
}

void outrun_octahedron(outrun_set *set) {
    float beat = set->beat, steps = outrun_steps(beat), lit = saturate((beat - ARRIVAL) / 3);
    // The car's impact throws out the rings, and after the last chord all falls into one star.
    float since = fmaxf(beat - IMPACT, 0), struck = 1 - expf(-1.5f * since);
    float left = 1 - powf(saturate((beat - LAST_CHORD) / 4), 3), pulse = expf(-3 * fract(beat));
    float size = left * mix(3.6f + 2 * struck, 3.2f, smoothstep(END - 4, END + 3, beat));
    mat4s place = outrun_octahedron_place(beat);
    add_solid(&set->front, place, size, WHITE, lit * left * (1.6f + pulse));
    add_solid(&set->front, turned(place, Y, -0.5f * steps), size * (0.4f + 0.05f * pulse), PINK,
              3 * lit * left);
    vec3s heart = placed(place, 0, 0, 0);
    float blaze = 400 * since * expf(-2 * since) + 30 * powf(1 - left, 4);
    set->lamp = glms_vec4(heart, struck * (5 + 4 * pulse) + blaze);
    for (int i = 0; i < ORBITS; i++) add_orbit(set, heart, (float)i, struck * left);
}
