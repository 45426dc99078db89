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
    static const float rows_to_wall[][2] = {{10, 12}, {24, 5}, {-19, 4}, {-9, 11}};
    const float *reach = rows_to_wall[letter % 4];
    if (letter >= 4) rows = -rows;
    return VEC2(WALL_X * rebound(rows / reach[0]), WALL_Y * rebound(rows / reach[1]));
}

vec2s mega_swallowed(vec2s from, float steps) {
    return glms_vec2_scale(glms_vec2_rotate(from, 0.3f * steps), powf(0.86f, steps));
}

static void brick(const machine *m, int x, int y, int width, int height, float beat) {
    vec2s at = VEC2((float)(2 * x + width) / 2 - MIDDLE_X, (float)(2 * y + height) / 2 - MIDDLE_Y);
    float level = 3 + 2 * powf(fract(glms_vec2_norm(at) / 300 - beat / 2), 4);
    canvas_box(m->screen, x, y, width, height, NIGHT);
    canvas_box(m->screen, x, y, width - 1, height - 1, mega_tone(ICE, level + 1));
    canvas_box(m->screen, x + 1, y + 1, width - 2, height - 2, mega_tone(ICE, level));
}

void mega_arena(const machine *m, float beat) {
    enum { SIDE = 16, EDGE = 8, LONG = 32, TALL = 23 };
    mega_backdrop(m, REMNANT, beat - THROW_BEAT, EVERYWHERE);
    // The stars fall inward until the blast.
    mega_stars(m, fabsf(beat - THROW_BEAT) / 24, 0.004f);
    for (int x = 0; x < SCREEN_WIDTH; x += LONG) {
        brick(m, x, 0, LONG, EDGE, beat);
        brick(m, x, STATUS_TOP - EDGE, LONG, EDGE, beat);
    }
    for (int y = 0; y < STATUS_TOP; y += TALL) {
        brick(m, 0, y, SIDE, TALL, beat);
        brick(m, SCREEN_WIDTH - SIDE, y, SIDE, TALL, beat);
    }
}
