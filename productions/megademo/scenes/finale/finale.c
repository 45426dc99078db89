// The iris opens on the sunset, and everything comes back. The middle is a parade of the other
// scenes' backdrops; then the sunset has the last word, and the iris closes.
#include "common/effects.h"

#define PARADE_BEAT 48.0f
#define CODA_BEAT 80.0f

static const char scroll_text[] =
    "THAT WAS ALL OF IT: SIXTEEN COLOURS, EIGHT SPRITES AND THREE "
    "VOICES ... THANKS TO TACHIKOMA, WHOSE AKLABS MEGADEMO '85 SHOWED "
    "THE WAY ... GREETINGS TO ALL WHO STILL COUNT BYTES!";

static void tableau(machine *m, float beat, bool coda) {
    mega_sunset(m, beat, 1);
    sprite birds[SPRITE_COUNT];
    mega_flock(coda ? beat - CODA_BEAT + 9 : beat + 9, birds);
    for (int i = 0; i < SPRITE_COUNT; i++) mega_stamp(m, &birds[i]);

    float ring = smoothstep(23, 26, beat), arrived = smoothstep(15, 18, beat);
    float wreath = mix(520, 126, ring); // It closes round the sun.
    mega_braid(m, (braid_pose){beat, -38, 0, VEC2(wreath, 0.85f * wreath), 0.5f, .beads = 200});
    mega_solids(m, (solids_pose){beat, 30, mix(12, 6.1f, arrived), 39});
    mega_logo(
        m, (logo_pose){mix(-200, -88, smoothstep(6, 9, beat)), 0.7f, .letters = 8, .outlines = 3});
}

static void parade(machine *m, float beat, int act) {
    static const backdrop_kind backdrops[] = {TUNNEL, PLASMA, REMNANT, STARBURST};
    mega_backdrop(m, backdrops[act], act == 2 ? beat - PARADE_BEAT - 13 : beat, EVERYWHERE);
    for (int near = 0; act == 1 && near < 2; near++)
        mega_bar_wheel(m, beat - PARADE_BEAT, near, 3.7f);
    if (act < 2)
        mega_braid(m, (braid_pose){beat, -20, (float)act, VEC2(280, 120), 0.8f, .beads = 360});
    if (act == 2) mega_ring(m, VEC2(0, -20), 0, 124 + 4 * m->kick, BLACK);
    if (act % 2 == 0) mega_solids(m, (solids_pose){beat, -20, 0, 56 + 5 * m->kick});
    if (act == 3) {
        mega_solids(m, (solids_pose){beat, 62, 6, 40});
        mega_logo(m, (logo_pose){-46, 1, .ripple = 7, .letters = 10, .outlines = 4});
    }
}

// Act -1 is the first tableau, and act 4 the last.
static void stage(machine *m, float beat, int act) {
    if (act < 0 || act > 3)
        tableau(m, beat, act > 3);
    else
        parade(m, beat, act);
}

// They hop on the floor in a wave, and wheel round the parade.
static void letters(machine *m, float beat) {
    float wheel = smoothstep(46, 49, beat) - smoothstep(70, 73, beat);
    float away = 1 - smoothstep(31, 33, beat) + smoothstep(90, 92, beat);
    for (int i = mega_spell(m) - 1; i >= 0; i--) {
        sprite *letter = &m->sprites[i];
        vec2s row = VEC2(0.7f * letter->at.x,
                         102 + 120 * away - 14 * fabsf(sinf(PI * (beat - (float)i / 8))));
        vec2s orbit = polar(TAU * ((float)i / SPRITE_COUNT - beat / 12), 1);
        letter->at = glms_vec2_lerp(row, VEC2(190 * orbit.x, 118 * orbit.y - 20), wheel);
        letter->zoom_x = letter->zoom_y = 2;
    }
}

static void scroller(const machine *m, float beat) {
    float y = mix(210, 150, smoothstep(8, 10, beat)), half = 9 * sizeof scroll_text + MIDDLE_X;
    mega_bar(m, y, 19, MIDDLE_X, ROSE, 2.6f);
    for (int side = -1; side <= 1; side += 2)
        mega_bar(m, y + 18 * (float)side, 4, MIDDLE_X, (int)(beat / 8), 6);
    mega_print(m, scroll_text,
               (print_style){VEC2(mix(half, -half, between(7, 98, beat)), y), 3, FIRE, .wave = 2});
}

static void finale_draw(const void *rom, const scene_frame *f) {
    machine m = mega_begin(rom, f);
    float beat = f->beat;
    int act = (int)clamp(floorf((beat - PARADE_BEAT) / 8), -1, 4);
    float dissolved = beat - (PARADE_BEAT + 8 * (float)act + 7); // In each act's last beat.
    stage(&m, beat, act);
    if (dissolved > 0 && act < 4) {
        machine next = mega_begin(rom, f);
        stage(&next, beat, act + 1);
        mega_dissolve(&m, next.screen, dissolved);
    }
    scroller(&m, beat);
    letters(&m, beat);
    mega_iris(&m, EVERYWHERE * fminf(between(0, 3, beat), 1 - smoothstep(91, 94, beat)));
    if (beat >= 94) mega_print(&m, "READY.", (print_style){VEC2(0, 0), 3, .ramp = ICE});
    mega_show(&m, "7/7 FINALE: EVERYTHING AT ONCE");
}

const scene_desc scene_finale = MEGA_SCENE(finale, MEGA_VOICES, MEGA_LETTERS);
