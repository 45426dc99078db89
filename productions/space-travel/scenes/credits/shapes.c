// The figures of the credits, each from a rule.
#include "shapes.h"

static const float GOLDEN_ANGLE = 2.39996323f;

static vec3s about_y(float angle, float radius, float y) {
    return VEC3(radius * cosf(angle), y, radius * sinf(angle));
}

// Fibonacci's sphere, round a lamp that shines out between the balls.
static bead sphere_bead(int i) {
    if (i == 0) return (bead){.radius = 0.42f, .glow = 1};
    float y = 1 - 2 * ((float)i - 0.5f) / (BALLS - 1);
    return (bead){about_y(GOLDEN_ANGLE * (float)i, sqrtf(1 - y * y), y), 0.138f,
                  (float)(i % 13 > 1), 0};
}

// Five by five by five, with four rows of small lamps.
static bead lattice_bead(int i) {
    const int SIDE = 5;
    int x = i / SIDE % SIDE - 2, y = 2 - i / (SIDE * SIDE), z = i % SIDE - 2;
    if (i >= SIDE * SIDE * SIDE) return (bead){0};
    bool lamp = x % 2 && y % 2;
    return (bead){glms_vec3_scale(VEC3((float)x, (float)y, (float)z), 0.37f), lamp ? 0.07f : 0.125f,
                  (float)!lamp, (float)lamp};
}

// The (2, 3) torus knot.
static vec3s on_knot(float i) {
    float t = TAU * i / BALLS, radius = 0.8f + 0.38f * cosf(3 * t);
    return VEC3(radius * sinf(2 * t), radius * cosf(2 * t), 0.52f * sinf(3 * t));
}

// Balls and sparks run along the knot in turn, each as large as the gap to the next allows.
static bead knot_bead(int i, float beats) {
    bool large = i % 2 == 0;
    float along = (float)i + 0.8f * beats;
    float gap = glms_vec3_distance(on_knot(along - 0.5f), on_knot(along + 0.5f));
    return (bead){on_knot(along), gap * (large ? 0.95f : 0.3f), (float)large, (float)!large};
}

// Sixteen steps of a twisted ladder: at each, four balls of the two rails, then a rung of four.
static bead helix_bead(int i) {
    int step = i / 8, place = i % 8, half = place / 2;
    bool rail = place < 4;
    float along = ((float)step + (rail ? 0.5f * (float)half : 0)) / 15.5f;
    float radius = rail ? (place % 2 ? -0.52f : 0.52f) : 0.165f * ((float)place - 5.5f);
    return (bead){about_y(1.4f * TAU * along, radius, 2.1f - 4.2f * along), rail ? 0.098f : 0.06f,
                  (float)rail, (float)(!rail && step % 3 == 1)};
}

// Two arms, wound out from a shining core.
static bead spiral_bead(int i) {
    if (i == 0) return (bead){.radius = 0.2f, .glow = 1};
    float out = (float)i / BALLS, radius = 0.3f + 1.45f * powf(out, 0.8f);
    float angle = PI * (float)i + 7.2f * powf(out, 0.72f), lane = i / 2 % 2 ? 1 : -1;
    float size = 0.05f + 0.05f * sinf(PI * powf(out, 0.7f));
    return (bead){about_y(angle, radius + 0.8f * size * lane, 0.5f * size * lane), size,
                  smoothstep(0.15f, 0.45f, out), (float)(i % 19 == 0)};
}

// A sun inside three tilted orbits, each with one planet. The inner ones turn faster. The balls
// alternate between two halves of an orbit, each of which begins where an arm of the spiral lay.
static bead orrery_bead(int i, float beats) {
    static const struct {
        int first, count;
        float radius, tilt, node;
    } ORBITS[] = {
        {1, 31, 0.68f, 1.1f, 1}, {32, 42, 1.02f, -0.75f, 0.6f}, {74, 54, 1.4f, 0.42f, -0.3f}};
    if (i == 0) return (bead){.radius = 0.3f, .glow = 1};
    int k = i < ORBITS[1].first ? 0 : i < ORBITS[2].first ? 1 : 2, place = i - ORBITS[k].first;
    int slot = place / 2 + (place > 0) + place % 2 * ((ORBITS[k].count + 1) / 2);
    float radius = ORBITS[k].radius, start = PI * (float)ORBITS[k].first + 2.03f * (float)k - 1.37f;
    float angle =
        TAU * (float)slot / (float)(ORBITS[k].count + 2) - 0.08f * beats / powf(radius, 1.5f);
    vec3s p = glms_vec3_rotate(about_y(start + angle, radius, 0), ORBITS[k].tilt,
                               about_y(ORBITS[k].node, 1, 0));
    return (bead){p, place ? 0.06f : 0.17f, (float)(place == 0), 0};
}

// A ball for each pixel that the font sets, from left to right, above y = 0.
static bead word_bead(int i) {
    static const char WORD[] = "SPACE";
    const float PITCH = 0.125f;
    const int WIDTH = FONT_SIZE * (int)(sizeof WORD - 1);
    for (int pixel = 0, count = 0; pixel < WIDTH * FONT_SIZE; pixel++) {
        int x = pixel / FONT_SIZE, y = pixel % FONT_SIZE;
        if (!font_pixel(WORD[x / FONT_SIZE], x % FONT_SIZE, y) || count++ < i) continue;
        vec3s place = VEC3((float)x + 1 - 0.5f * (float)WIDTH, 6.55f - (float)y, 0);
        return (bead){glms_vec3_scale(place, PITCH), 0.6f * PITCH, (float)y / 6, 0};
    }
    return (bead){0};
}

// As straight_bars has them in common/intro/copper.glsl, and in step: the intro begins when this
// figure has been held for eight beats.
static bead bars_bead(int i, float beats) {
    const float RADIUS = 0.62f, GAP = 0.4f, PITCH = 0.25f;
    const int BEADS = BALLS / BARS;
    int place = i / BARS, bar = i % BARS;
    float angle = TAU * (beats - 8) / 18 - GAP * (float)bar;
    float x = PITCH * ((float)place + (bar % 2 ? 0.75f : 0.25f) - 0.5f * (float)BEADS);
    return (bead){VEC3(x, RADIUS * sinf(angle), RADIUS * cosf(angle)), place < BEADS ? 0.1f : 0,
                  (float)bar / (BARS - 1), 0};
}

bead shape_bead(shape_kind kind, int i, float beats) {
    switch (kind) {
    case SHAPE_SPHERE: return sphere_bead(i);
    case SHAPE_LATTICE: return lattice_bead(i);
    case SHAPE_KNOT: return knot_bead(i, beats);
    case SHAPE_HELIX: return helix_bead(i);
    case SHAPE_SPIRAL: return spiral_bead(i);
    case SHAPE_ORRERY: return orrery_bead(i, beats);
    case SHAPE_WORD: return word_bead(i);
    default: return bars_bead(i, beats);
    }
}
