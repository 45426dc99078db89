// The solids drift together, ignite their origin and swallow the camera. The origin then splits,
// rides to the band's edges, and stretches into the first two raster bars.
#include "common/effects.h"

#define IGNITE_BEAT 24.0f
#define ZOOM_BEAT 34.0f
#define SPLIT_BEAT 42.0f
#define GONE_SCALE 1500.0f // The edges have left the window, or passed behind the eye.
enum { ECHOES = 14 };

// A step of the zoom is a row of the tune.
static solids_pose pose_at(float beat) {
    solids_pose pose = SOLIDS_AT_REST;
    pose.beat = beat;
    pose.apart *= 1 - smoothstep(12, IGNITE_BEAT, beat);

    pose.scale *= mega_zoom(ROWS_PER_BEAT * clamp(beat - ZOOM_BEAT, 0, 14));
    return pose;
}

// It strobes through the bars' ramps. Only hues change, in a small area, so it is no large flash.
static void origin(const machine *m, float beat) {
    int ramp = (int)(2 * beat);
    float lit = between(IGNITE_BEAT, IGNITE_BEAT + 0.5f, beat);
    float radius =
        lit * mix(26 + 8 * m->kick, BAR_RADIUS, between(SPLIT_BEAT - 1, SPLIT_BEAT, beat));
    if (beat < SPLIT_BEAT) {
        mega_ring(m, VEC2(0, 0), 0, 1.4f * radius, BLACK);
        for (int i = 0; i < 16; i++) {
            float angle = TAU * (float)i / 16 - beat / 2;
            mega_line(m, VEC2(0, 0), polar(angle, radius * (i % 2 ? 1.7f : 2.6f)), 3,
                      mega_tone(ramp, i % 2 ? 4 : 5));
        }
        for (int i = 0; i < 4; i++)
            mega_ring(m, VEC2(0, 0), 0, radius * (1 - 0.2f * (float)i),
                      mega_tone(ramp, 3 + (float)i));
        return;
    }
    for (int echo = 5; echo >= 0; echo--) {
        float then = beat - 0.15f * (float)echo, stretch = MIDDLE_X * smoothstep(44, 47, then);
        float y = BAND_EDGE * smoothstep(SPLIT_BEAT, 44, then),
              level = BAR_LEVEL - 0.8f * (float)echo;
        mega_bar(m, -y, radius, stretch, beat < 44 ? ramp : ICE, level);
        mega_bar(m, y, radius, stretch, beat < 44 ? ramp + 2 : ROSE, level);
    }
}

static void wireframes_draw(const void *rom, const scene_frame *f) {
    machine m = mega_begin(rom, f);
    float beat = f->beat, rush = smoothstep(ZOOM_BEAT, SCENE_BEATS, beat);
    mega_backdrop(&m, TUNNEL, beat + 24 * rush * rush, EVERYWHERE);
    mega_backdrop(&m, PLASMA, beat - SCENE_BEATS, EVERYWHERE * between(SPLIT_BEAT, 46, beat));
    if (beat > ZOOM_BEAT) mega_stars(&m, (beat - SCENE_BEATS) / 8, 0.12f * sinf(PI * rush));

    // Where the solids have just been. In the zoom, these line up as a corridor.
    float lined_up = smoothstep(ZOOM_BEAT - 2, ZOOM_BEAT, beat);
    for (int echo = ECHOES; echo > 0; echo--) {
        float lag = (float)echo * between(0, 3, beat);
        solids_pose then = pose_at(beat - lag * mix(0.15f, 0.3f, lined_up));
        then.beat = beat - lag * mix(0.15f, 0.02f, lined_up);
        if (then.scale < GONE_SCALE)
            mega_solids_echo(&m, then, 4.3f + lined_up - 0.15f * (float)echo);
    }
    if (pose_at(beat).scale < GONE_SCALE) mega_solids(&m, pose_at(beat));
    if (beat >= IGNITE_BEAT) {
        float wave = 200 * (beat - IGNITE_BEAT);
        for (int i = 0; i < 3; i++)
            mega_ring(&m, VEC2(0, 0), wave - 8 * (float)(i + 1), wave - 8 * (float)i,
                      mega_tone(FIRE, 6 - (float)i));
        origin(&m, beat);
    }

    mega_show(&m, "3/7 WIREFRAMES: 14 VERTICES, 24 EDGES, NO MATRICES");
}

const scene_desc scene_wireframes = MEGA_SCENE(wireframes, MEGA_VOICES);
