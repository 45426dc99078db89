// The figures of the credits, each from a rule.
#include "shapes.h"

static const float GOLDEN_ANGLE = 2.39996323f;

static vec4s about_y(float angle, float radius, float y, float size) {
    return VEC4(radius * cosf(angle), y, radius * sinf(angle), size);
}

static vec4s sphere_ball(int i) {
    float y = 1 - 2 * ((float)i + 0.5f) / BALLS;
    return about_y(GOLDEN_ANGLE * (float)i, sqrtf(1 - y * y), y, 0.122f);
}

static vec4s lattice_ball(int i) {
    const int SIDE = 5;
    int x = i / SIDE % SIDE, y = i / (SIDE * SIDE), z = i % SIDE;
    if (y == SIDE) return VEC4(0, 0, 0, 0);
    return glms_vec4(glms_vec3_scale(VEC3((float)x - 2, 2 - (float)y, (float)z - 2), 0.32f),
                     0.108f);
}

// The (2, 3) torus knot, as a necklace of large and small beads.
static vec4s knot_ball(int i) {
    float t = TAU * (float)i / BALLS, radius = 0.8f + 0.36f * cosf(3 * t);
    float size = (i % 2 ? 0.062f : 0.1f) * (0.6f + 0.5f * radius);
    return VEC4(radius * cosf(2 * t), radius * sinf(2 * t), 0.4f * sinf(3 * t), size);
}

// Sixteen steps of a twisted ladder: at each, four balls of the two rails, then a rung of four.
static vec4s helix_ball(int i) {
    int step = i / 8, place = i % 8, half = place / 2;
    bool rail = place < 4;
    float along = ((float)step + (rail ? 0.5f * (float)half : 0)) / 15.5f;
    float radius = rail ? (place % 2 ? -0.48f : 0.48f) : 0.165f * ((float)place - 5.5f);
    return about_y(1.25f * TAU * along, radius, 1.3f - 2.6f * along, rail ? 0.088f : 0.056f);
}

// Two arms, wound out from a heavy core.
static vec4s spiral_ball(int i) {
    float out = (float)i / BALLS, radius = 0.14f + 1.25f * powf(out, 0.75f);
    float angle = PI * (float)i + 7.5f * powf(out, 0.62f);
    int lane = i / 2 % 2;
    return about_y(angle, radius + (lane ? 0.06f : -0.06f), lane ? 0.04f : -0.04f,
                   mix(0.115f, 0.055f, out));
}

// All on one axis, from which the dance swings each bar out.
static vec4s bars_ball(int i) {
    const int BEADS = BALLS / BARS;
    int bead = i / BARS;
    float stagger = i % BARS % 2 ? 0.25f : -0.25f;
    return VEC4(0.29f * ((float)bead + stagger - 0.5f * (float)(BEADS - 1)), 0, 0,
                bead < BEADS ? 0.12f : 0);
}

// A ball for each pixel that the font sets, from left to right.
static shape word_shape(const char *word, int letters) {
    const float PITCH = 0.105f;
    shape made = {0};
    int count = 0, width = FONT_SIZE * letters;
    for (int x = 0; x < width; x++) {
        for (int y = 0; y < FONT_SIZE && count < BALLS; y++) {
            if (!font_pixel(word[x / FONT_SIZE], x % FONT_SIZE, y)) continue;
            made.balls[count++] = VEC4(PITCH * ((float)x + 1 - 0.5f * (float)width),
                                       PITCH * (3 - (float)y), 0, 0.56f * PITCH);
        }
    }
    return made;
}

shape shape_make(shape_kind kind) {
    static vec4s (*const RULES[SHAPES])(int) = {
        [SHAPE_SPHERE] = sphere_ball, [SHAPE_LATTICE] = lattice_ball, [SHAPE_KNOT] = knot_ball,
        [SHAPE_HELIX] = helix_ball,   [SHAPE_SPIRAL] = spiral_ball,   [SHAPE_BARS] = bars_ball};
    if (kind == SHAPE_WORD) return word_shape("SPACE", 5);
    shape made = {0};
    for (int i = 0; i < BALLS; i++) made.balls[i] = RULES[kind](i);
    return made;
}
