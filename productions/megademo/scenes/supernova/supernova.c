// The letters fall in and gather, a fireball throws them at the walls, and a black hole drags them
// back under a closing iris.
#include "common/effects.h"

// Letter i lands on beat i + 1, hops, and sways until the word is crushed into the middle.
static vec2s gathering(vec2s home, int letter, float beat) {
    float since = beat - (float)(letter + 1), crush = smoothstep(11, THROW_BEAT - 1, beat);
    home.y = since < 0 ? 130 * since * (1 - since) : -20 * expf(-since) * fabsf(sinf(PI * since));
    home.y += 30 * between(7, 10, beat) * sinf(home.x / 70 + PI / 4 * beat);
    return glms_vec2_scale(glms_vec2_rotate(home, PI / 2 * powf(crush, 3)), 1 - crush);
}

static vec2s place_of(vec2s home, int letter, float beat) {
    float rows = ROWS_PER_BEAT * (beat - THROW_BEAT);
    if (rows < 0) return gathering(home, letter, beat);
    return mega_swallowed(mega_thrown(letter, fminf(rows, THROW_ROWS)),
                          clamp(rows - THROW_ROWS, 0, SWALLOW_STEPS));
}

// Sparks fly from each place where the letter has lately met a wall.
static void sparks(const machine *m, int letter, float rows) {
    for (int row = max_int((int)rows - 3, 1); row <= min_int((int)rows, THROW_ROWS); row++) {
        vec2s at = mega_thrown(letter, (float)row);
        bool side = fabsf(at.x) > WALL_X - 1;
        if (!side && fabsf(at.y) < WALL_Y - 1) continue;
        at = side ? VEC2(at.x + copysignf(24, at.x), at.y) : VEC2(at.x, at.y + copysignf(25, at.y));
        mega_sparks(m, at, rows - (float)row, FIRE);
    }
}

static void supernova_draw(const void *rom, const scene_frame *f) {
    machine m = mega_begin(rom, f);
    float beat = f->beat, rows = ROWS_PER_BEAT * (beat - THROW_BEAT), steps = rows - THROW_ROWS;
    mega_arena(&m, beat);

    for (int i = mega_spell(&m) - 1; i >= 0; i--) {
        sprite *letter = &m.sprites[i];
        // They shrink to nothing before the blast, and again in the hole.
        int zoom = (int)clamp(
            fminf(rows < 0 ? -0.25f * rows - 1.25f : fminf(0.25f * rows - 1, 2), 2.5f - steps / 8),
            0, 3);
        letter->zoom_x = letter->zoom_y = zoom;
        letter->at = place_of(letter->at, i, beat);
        sparks(&m, i, rows);
    }
    mega_iris(&m, EVERYWHERE * (1 - powf(between(0, SWALLOW_STEPS, steps), 1.5f)));
    mega_show(&m, steps < 0 ? "6/7 SUPERNOVA: EIGHT SPRITES, FOUR WALLS"
                            : "6/7 SUPERNOVA: TIMES 0.86, 34 TIMES");
}

const scene_desc scene_supernova = MEGA_SCENE(supernova, MEGA_VOICES, MEGA_LETTERS);
