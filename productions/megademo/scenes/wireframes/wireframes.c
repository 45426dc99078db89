// The solids drift together, ignite their origin and swallow the camera. The origin then splits,
// rides to the band's edges, and stretches into the first two raster bars.
#include "common/effects.h"

#define IGNITE_BEAT 24.0f
#define ZOOM_BEAT 34.0f
#define SPLIT_BEAT 42.0f
#define GONE_SCALE 1500.0f // The edges have left the window, or passed behind the eye.

// The tumbling dies away before the zoom, in which thick edges would sweep the screen as a strobe.
static float tumbled(float beat) {
    const float from = 18, ebb = 8;
    return beat < from ? beat : from + ebb * (1 - expf((from - beat) / ebb));
}

// A step of the zoom is a row of the tune.
static solids_pose pose_at(const scene_frame *f, float beat) {
    solids_pose pose = SOLIDS_AT_REST;
    pose.beat = tumbled(beat);
    pose.dolly = scene_float(f, "dolly");
    pose.apart *= 1 - smoothstep(12, IGNITE_BEAT, beat);
    pose.scale += 16 * smoothstep(18, IGNITE_BEAT, beat);
    pose.scale *= mega_zoom(ROWS_PER_BEAT * clamp(beat - ZOOM_BEAT, 0, 14));
    return pose;
}

// It takes the next of the bars' ramps on each beat: any faster would be a strobe.
static void origin(const machine *m, float beat) {
    float lit = between(IGNITE_BEAT, IGNITE_BEAT + 0.5f, beat);
    float radius =
        lit * mix(26 + 8 * m->kick, BAR_RADIUS, between(SPLIT_BEAT - 1, SPLIT_BEAT, beat));
    if (beat < SPLIT_BEAT) {
        mega_glint(m, VEC2(0, 0), 3.6f * radius, (int)beat);
        return;
    }
    float y = BAND_EDGE * smoothstep(SPLIT_BEAT, 44, beat),
          stretch = MIDDLE_X * smoothstep(44, 48, beat);
    mega_bar(m, -y, radius, stretch, ICE, BAR_LEVEL);
    mega_bar(m, y, radius, stretch, ROSE, BAR_LEVEL);
}

static void wireframes_draw(const void *rom, const scene_frame *f) {
    machine m = mega_begin(rom, f);
    float beat = f->beat, rush = smoothstep(ZOOM_BEAT, SCENE_BEATS, beat);
    m.dusk =
        smoothstep(ZOOM_BEAT - 4, ZOOM_BEAT - 1, beat); // Bright tiles would strobe in the rush.
    mega_backdrop(&m, TUNNEL, beat + 24 * rush * rush, EVERYWHERE);
    mega_ring(&m, VEC2(0, 0), 0, EVERYWHERE * between(SPLIT_BEAT, 47, beat), BLACK);
    if (beat > ZOOM_BEAT + 5) mega_stars(&m, (beat - SCENE_BEATS) / 8, 0.12f * sinf(PI * rush));

    // Where the solids have just been: a trail until they meet, and in the zoom a corridor.
    float trail = 0.25f * between(0, 3, beat) * smoothstep(IGNITE_BEAT, 16, beat);
    for (int echo = beat > ZOOM_BEAT ? 3 : scene_int(f, "echoes"); echo > 0; echo--) {
        float lag = (float)echo * (beat > ZOOM_BEAT ? 1 : trail);
        solids_pose then = pose_at(f, beat - lag);
        if (beat > ZOOM_BEAT) then.beat = tumbled(beat);
        if (lag > 0 && then.scale < GONE_SCALE)
            mega_solids_echo(&m, then,
                             beat > ZOOM_BEAT ? 3.2f - lag / 2 : 3.9f - 0.12f * (float)echo);
    }
    if (pose_at(f, beat).scale < GONE_SCALE) mega_solids(&m, pose_at(f, beat));
    if (beat >= IGNITE_BEAT) {
        float wave = 200 * (beat - IGNITE_BEAT);
        for (int i = 0; i < 3; i++)
            mega_ring(&m, VEC2(0, 0), wave - 8 * (float)(i + 1), wave - 8 * (float)i,
                      mega_tone(FIRE, 6 - (float)i));
        origin(&m, beat);
    }

    mega_show(&m, "3/7 WIREFRAMES: 14 VERTICES, 24 EDGES, NO MATRICES");
}

const scene_desc scene_wireframes = MEGA_SCENE(
    wireframes, FLOAT_PARAM("dolly", 0, -30, 3, "Brings the eye nearer than its 6 units"),
    INT_PARAM("echoes", 14, 0, 24, "Copies in the trail"), MEGA_VOICES);
