// The sprite letters and their arena. Their flights are closed forms, so any instant can be drawn.
#include "effects.h"

#include <string.h>

int mega_spell(machine *m) {
    const char *word = scene_text(m->f, "letters");
    int count = min_int((int)strlen(word), SPRITE_COUNT);
    for (int i = 0; i < count; i++)
        m->sprites[i] =
            (sprite){mega_letter(word[i]), VEC2(37 * (float)(2 * i + 1 - count), 0), 3, 3, i, 4.4f};
    return count;
}

// From 0 to 1 in the first unit, and then to and fro between the walls at -1 and 1.
static float rebound(float x) { return 4 * fabsf(fract((x - 1) / 4) - 0.5f) - 1; }

// A letter needs whole rows of the tune to reach each wall, so every bounce can have its blip.
// The pairs are chosen to fan the bearings evenly, to within half a degree.
vec2s mega_thrown(int letter, float rows) {
    static const float rows_to_wall[][2] = {{20, 24}, {48, 10}, {-38, 8}, {-18, 22}};
    const float *reach = rows_to_wall[letter % 4];
    if (letter >= 4) rows = -rows;
    return VEC2(WALL_X * rebound(rows / reach[0]), WALL_Y * rebound(rows / reach[1]));
}

vec2s mega_swallowed(vec2s from, float steps) {
    return glms_vec2_scale(glms_vec2_rotate(from, 0.1f * steps), powf(0.86f, steps));
}

static void brick(const machine *m, int x, int y, int width, int height, float beat) {
    vec2s at = VEC2((float)(2 * x + width) / 2 - MIDDLE_X, (float)(2 * y + height) / 2 - MIDDLE_Y);
    float level = 2 + 2 * powf(fract(glms_vec2_norm(at) / 300 - beat / 2), 4);
    float steps = ROWS_PER_BEAT * (beat - THROW_BEAT) - THROW_ROWS - (float)((x + y) % 7);
    at = mega_swallowed(at, fmaxf(steps / 2, 0));
    if (glms_vec2_norm(at) < 110) return;
    x = MIDDLE_X + (int)(at.x - (float)width / 2),
    y = MIDDLE_Y + (int)floorf(at.y - (float)height / 2);
    canvas_box(m->screen, x, y, width, height, NIGHT);
    canvas_box(m->screen, x, y, width - 2, height - 2, mega_tone(ICE, level + 2));
    canvas_box(m->screen, x + 2, y + 2, width - 4, height - 4, mega_tone(ICE, level));
}

// Billows, each a pile of ever hotter discs. They fly apart, cool and burn out from the middle.
static void fireball(const machine *m, float age) {
    float front = 170 * logf(1 + 1.6f * age), shock = 1.5f * front + 40 * age;
    mega_ring(m, VEC2(0, 0), shock, shock + 9, BLUE);
    mega_ring(m, VEC2(0, 0), shock + 6, shock + 10, MINT);
    for (int layer = 0; layer < 5; layer++) {
        uint32_t seed = 1054;
        for (int i = 0; i < 60; i++) {
            float out = sqrtf((float)i / 60), size = 0.1f + 0.22f * mega_random(&seed);
            float hot = 1 - 0.15f * (float)layer,
                  cooled = age * (0.26f - 0.13f * out) / (hot * hot);
            mega_ring(m, polar(2.4f * (float)i, front * out * mix(hot, 1, fminf(age, 0.6f))), 0,
                      front * size * fmaxf(sqrtf(hot) - cooled, 0),
                      mega_tone(FIRE, 2 + (float)layer));
        }
    }
}

void mega_arena(const machine *m, float beat) {
    enum { SIDE = 16, EDGE = 8, LONG = 32, TALL = 23 };
    float age = beat - THROW_BEAT, hole = between(-16, 2, ROWS_PER_BEAT * age - THROW_ROWS);
    if (age > 0.5f) mega_backdrop(m, REMNANT, beat, fminf(100 * age, EVERYWHERE));
    mega_stars(m, fabsf(age) / 16, 0.01f); // They fall inward until the blast.
    mega_glint(m, VEC2(0, 0), mix(30, 120, between(-16, -2, age)) * between(0, -1, age), FIRE);
    if (age > 0 && age < 8) fireball(m, age);
    mega_backdrop(m, VORTEX, beat, EVERYWHERE * hole * hole);
    for (int x = 0; x < SCREEN_WIDTH; x += LONG) {
        brick(m, x, 0, LONG, EDGE, beat);
        brick(m, x, STATUS_TOP - EDGE, LONG, EDGE, beat);
    }
    for (int y = 0; y < STATUS_TOP; y += TALL) {
        brick(m, 0, y, SIDE, TALL, beat);
        brick(m, SCREEN_WIDTH - SIDE, y, SIDE, TALL, beat);
    }
}
