// The letters fall in and gather, a fireball throws them at the walls, and a black hole drags them
// back under a closing iris.
#include "common/effects.h"

// Letter i lands on beat i + 1, hops, and sways until the word is crushed into the middle.
static vec2s gathering(vec2s home, int letter, float beat) {
    float since = beat - (float)(letter + 1), crush = smoothstep(12, THROW_BEAT, beat);
    home.y = since < 0 ? 130 * since * (1 - since) : -44 * expf(-since) * fabsf(sinf(PI * since));
    home.y += 34 * between(7, 10, beat) * sinf(home.x / 70 + PI / 2 * beat);
    return glms_vec2_scale(glms_vec2_rotate(home, TAU * powf(crush, 3)), 1 - crush);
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
        at = side ? VEC2(at.x + copysignf(36, at.x), at.y) : VEC2(at.x, at.y + copysignf(31, at.y));
        float age = rows - (float)row, reach = 34 * sqrtf(age) + 20;
        for (int i = 0; i < 20; i++) {
            vec2s way = polar(TAU * (float)i / 20, i % 2 ? 0.7f : 1);
            mega_line(m, glms_vec2_add(at, glms_vec2_scale(way, reach * (0.4f + age / 7))),
                      glms_vec2_add(at, glms_vec2_scale(way, reach)), 3,
                      mega_tone(FIRE, 6.7f - age));
        }
    }
}

static void supernova_draw(const void *rom, const scene_frame *f) {
    machine m = mega_begin(rom, f);
    float beat = f->beat, rows = ROWS_PER_BEAT * (beat - THROW_BEAT), steps = rows - THROW_ROWS;
    float hole = between(-6, 4, steps);
    if (hole < 1) mega_arena(&m, beat);
    mega_backdrop(&m, VORTEX, beat, EVERYWHERE * hole * hole);
    if (rows < 0) mega_ball(&m, VEC2(0, 0), between(8, 15, beat) * (36 + 8 * m.kick), FIRE, 4);

    for (int i = mega_spell(&m) - 1; i >= 0; i--) {
        sprite *letter = &m.sprites[i];
        vec2s home = letter->at;
        letter->zoom_x = letter->zoom_y = 3 - (steps > 4) - (steps > 10) - (steps > 24);
        for (int echo = 3; echo >= 0; echo--) {
            letter->at = place_of(home, i, beat - 0.11f * (float)echo);
            letter->level = echo ? 3.5f - 0.55f * (float)echo : 4.4f;
            if (echo) mega_stamp(&m, letter);
        }
        sparks(&m, i, rows);
    }
    mega_iris(&m, EVERYWHERE * (1 - powf(between(0, SWALLOW_STEPS, steps), 1.5f)));
    mega_show(&m, steps < 0 ? "6/7 SUPERNOVA: EIGHT SPRITES, FOUR WALLS"
                            : "6/7 SUPERNOVA: TIMES 0.86, 34 TIMES");
}

const scene_desc scene_supernova = MEGA_SCENE(supernova, MEGA_VOICES, MEGA_LETTERS);
