// The iris opens on the sunset, and the effects parade. Then they gather, one a bar, into an emblem
// over a mirror. They leave it one a beat, and the iris closes on the sunset at night.
#include "common/effects.h"

enum { ACT_BEATS = 8, EMBLEM = 48, CLIMAX = 72, CODA = 88, HORIZON = 84, SUN_RADIUS = 72 };

static const char scroll_text[] =
    "SIXTEEN COLOURS, EIGHT SPRITES, THREE VOICES ... THANKS TO TACHIKOMA, WHOSE AKLABS "
    "MEGADEMO '85 SHOWED THE WAY ... GREETINGS TO ALL WHO STILL COUNT BYTES!";

// 1 while a part of the emblem is in its place. The last to come is the first to go.
static float present(int part, float beat) {
    return smoothstep(0, 3, beat - (float)(EMBLEM + 4 * part - 4)) *
           smoothstep(0, 1, (float)(CODA - part) - beat);
}

static void sun(const machine *m, float beat) {
    mega_ring(m, VEC2(0, 0), 0, SUN_RADIUS + 3, BLACK);
    for (int row = -SUN_RADIUS; row < SUN_RADIUS; row++) {
        float y = (float)row + 0.5f, half = sqrtf(SUN_RADIUS * SUN_RADIUS - y * y);
        if (fract(y / 13 - beat) > y / 170 + 0.16f)
            mega_line(m, VEC2(-half, y), VEC2(half, y), 1,
                      mega_tone(FIRE, 4.3f - y / 52 + mega_row_dither(row / 2)));
    }
}

// Each line of the floor is a line from above, a shade darker and pushed aside by a ripple.
static void mirror(const machine *m, float beat) {
    float swell = scene_float(m->f, "ripple");
    for (int down = 0, top = MIDDLE_Y + HORIZON; top + down < STATUS_TOP; down++) {
        float depth = (float)down + 6, ripple = swell * sinf(24 * logf(depth) - PI * beat);
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            int color =
                canvas_peek(m->screen, x + (int)(ripple * depth / 14), top - 1 - 3 * down / 2);
            color = max_int(mega_darker(ripple > 0.3f ? mega_darker(color) : color), ripple < 0);
            canvas_plot(m->screen, x, top + down, down ? color : PINK);
        }
    }
}

static void emblem(machine *m, float beat) {
    mega_backdrop(m, REMNANT, beat, EVERYWHERE * present(5, beat));
    mega_stars(m, beat / 12, 0.025f * present(5, beat));
    for (int i = 0; i < 2 && beat >= CLIMAX; i++) { // Fireworks, on alternate sides.
        int shell = (int)beat - i;
        vec2s at = VEC2(shell % 2 ? 250 : -250, 30 * (float)(shell % 3) - 130);
        mega_sparks(m, at, 2 * (beat - (float)shell), shell);
    }
    float wide = mix(560, 160, present(1, beat));
    for (int half = -1; half <= 1; half += 2) {
        mega_braid(m, (braid_pose){beat, 0, 0, VEC2(wide, wide * wide / 640), 0.42f, 300,
                                   .roll = -0.2f, .half = half});
        if (half < 0) sun(m, beat);
    }
    mega_solids(m, (solids_pose){beat, 4, mix(13, 7.2f, present(2, beat)), .scale = 34});
    mega_logo(m, (logo_pose){mix(-190, -100, present(3, beat)), 0.6f, .letters = 8, .outlines = 2});
    mirror(m, beat);
    for (int i = mega_spell(m) - 1; i >= 0; i--) { // They hop on the mirror in a wave.
        sprite *letter = &m->sprites[i];
        letter->zoom_x = letter->zoom_y = 2;
        letter->at.y =
            mix(220, 138, present(4, beat)) - 16 * fabsf(sinf(PI * (beat - (float)i / 8)));
    }
}

static void dusk(machine *m, float beat, bool coda) {
    mega_sunset(m, beat, 1, coda);
    mega_flock(coda ? beat - CODA + 12 : beat + 9, m->sprites);
    if (coda) mega_print(m, "THE END", (print_style){VEC2(0, 104), 6, .ramp = ICE});
}

static void parade(machine *m, float beat, int act) {
    static const backdrop_kind backdrops[] = {STARBURST, [2] = TUNNEL, VORTEX};
    if (act != 1) mega_backdrop(m, backdrops[act], beat, EVERYWHERE);
    if (act == 0) mega_logo(m, (logo_pose){-10, 0.9f, .ripple = 7, .letters = 10, .outlines = 3});
    for (int near = 0; act == 1 && near < 2; near++) mega_bar_wheel(m, beat, near, 2.8f);
    if (act == 1)
        mega_braid(
            m, (braid_pose){beat, -20, 1, VEC2(250, 105), 0.9f, 400, .yaw = 0.4f * sinf(beat / 8)});
    if (act == 2)
        mega_solids(m, (solids_pose){beat, -20, 2.2f * cosf(PI / 16 * beat), .scale = 68});
    for (int i = act == 3 ? mega_spell(m) : 0; i--;) {
        m->sprites[i].at = polar(TAU * ((float)i / 10 + beat / 48 + 0.65f), 104);
        m->sprites[i].at.x *= 1.8f;
        m->sprites[i].ramp = FIRE;
    }
}

// Sprites are stamped, so that they dissolve with their act.
static machine stage(const void *rom, const scene_frame *f, int act) {
    machine m = mega_begin(rom, f);
    if (act < 2 || act >= CODA / ACT_BEATS)
        dusk(&m, f->beat, act >= 2);
    else if (act < EMBLEM / ACT_BEATS)
        parade(&m, f->beat, act - 2);
    else
        emblem(&m, f->beat);
    for (int i = 0; i < SPRITE_COUNT; i++) mega_stamp(&m, &m.sprites[i]), m.sprites[i].zoom_x = 0;
    return m;
}

static void scroller(const machine *m, float beat) {
    float y = mix(210, 159, smoothstep(2, 4, beat) - smoothstep(54, 56, beat));
    float half = 6 * sizeof scroll_text + MIDDLE_X;
    mega_bar(m, y, 13, MIDDLE_X, ICE, 1);
    mega_bar(m, y - 14, 3, MIDDLE_X, ROSE, 6);
    mega_print(m, scroll_text,
               (print_style){VEC2(mix(half, -half, between(2, 57, beat)), y), 2, .ramp = FIRE});
}

static void finale_draw(const void *rom, const scene_frame *f) {
    float beat = f->beat;
    int act = (int)(beat / ACT_BEATS);
    float dissolved = beat - (float)(ACT_BEATS * act + ACT_BEATS - 1); // In each act's last beat.
    machine m = stage(rom, f, act);
    if (dissolved > 0) mega_dissolve(&m, stage(rom, f, act + 1).screen, dissolved, DISSOLVE_STRIDE);
    scroller(&m, beat);
    mega_iris(&m, EVERYWHERE * fminf(between(0, 3, beat), 1 - smoothstep(91, 94, beat)));
    if (beat >= 94) mega_print(&m, "READY.", (print_style){VEC2(0, 0), 3, .ramp = ICE});
    mega_show(&m, "7/7 FINALE: EVERYTHING AT ONCE");
}

const scene_desc scene_finale =
    MEGA_SCENE(finale, FLOAT_PARAM("ripple", 1, 0, 8, "The height of the waves on the mirror"),
               MEGA_VOICES, MEGA_LETTERS);
