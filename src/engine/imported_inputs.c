#include "engine/imported_inputs.h"

#include "engine/live_input.h"

enum { AUDIO_WIDTH = 512, SAMPLE_RATE = 44100 };
enum { DATE_YEAR = 2024 }; // A demo starts at midnight on this year's first day.

static const live_input *controls(const scene_frame *f) {
    static const live_input untouched;
    return f->context->live ? f->context->live : &untouched;
}

// In whole pixels. The signs of z and w say whether the button is down, and has just gone down.
static vec4s mouse(const scene_frame *f) {
    const live_input *live = controls(f);
    float width = (float)f->width, height = (float)f->height;
    float x = floorf(live->press_x * width), y = floorf(live->press_y * height);
    return VEC4(floorf(live->drag_x * width), floorf(live->drag_y * height),
                live->held || live->pressed ? x : 0 - x, live->pressed ? y : 0 - y);
}

void imported_provide_numbers(const scene_frame *f) {
    vec3s size = VEC3((float)f->width, (float)f->height, 1);
    const gfx_input numbers[] = {
        gfx_vec3("iResolution", size),
        gfx_float("iTime", f->time),
        gfx_float("iTimeDelta", 1.0f / STEPS_PER_SECOND),
        gfx_float("iFrameRate", STEPS_PER_SECOND),
        gfx_int("iFrame", f->step),
        gfx_vec4("iMouse", mouse(f)),
        gfx_vec4("iDate", VEC4(DATE_YEAR, 0, 1, (float)f->context->song_seconds)),
        gfx_float("iSampleRate", SAMPLE_RATE),
        gfx_float("iGlobalTime", f->time),
        gfx_float("iGlobalDelta", 1.0f / STEPS_PER_SECOND),
        gfx_int("iGlobalFrame", f->step),
        gfx_vec3("v2Resolution", size),
        gfx_float("fGlobalTime", f->time),
        gfx_float("fFrameTime", 1.0f / STEPS_PER_SECOND),
    };
    for (int i = 0; i < COUNT_OF(numbers); i++) scene_provide(f, numbers[i]);
}

static gfx_texture keyboard(const scene_frame *f) {
    const live_input *live = controls(f);
    const bool *rows[] = {live->key_held, live->key_pressed, live->key_toggled};
    uint8_t texels[COUNT_OF(rows)][LIVE_KEYS];
    for (int row = 0; row < COUNT_OF(rows); row++)
        for (int key = 0; key < LIVE_KEYS; key++) texels[row][key] = rows[row][key] ? 255 : 0;
    return gfx_texture_create(f->gfx, &(gfx_texture_desc){"keyboard", LIVE_KEYS, COUNT_OF(rows),
                                                          .format = GFX_R8, .pixels = texels});
}

// The lower half of the spectrum, and above it the latest of the waveform.
static gfx_texture audio(const scene_frame *f) {
    float spectrum[SOUND_VIEW_SIZE], wave[SOUND_VIEW_SIZE];
    scene_hear(f, SOUND_DECIBELS, spectrum);
    scene_hear(f, SOUND_WAVEFORM, wave);
    uint8_t texels[2][AUDIO_WIDTH];
    for (int i = 0; i < AUDIO_WIDTH; i++) {
        texels[0][i] = (uint8_t)(255 * spectrum[i]);
        texels[1][i] = (uint8_t)clamp(128 * (1 + wave[SOUND_VIEW_SIZE - AUDIO_WIDTH + i]), 0, 255);
    }
    return gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"audio", AUDIO_WIDTH, 2, .format = GFX_R8, .pixels = texels});
}

static gfx_texture spectrum_line(const scene_frame *f, sound_view view) {
    float texels[SOUND_VIEW_SIZE];
    scene_hear(f, view, texels);
    return gfx_texture_create(f->gfx,
                              &(gfx_texture_desc){"spectrum", SOUND_VIEW_SIZE, 1, .line = true,
                                                  .format = GFX_R32F, .pixels = texels});
}

gfx_texture imported_live_texture(const scene_frame *f, const graph_feed *feed) {
    return feed->kind == FEED_KEYBOARD ? keyboard(f)
           : feed->kind == FEED_AUDIO  ? audio(f)
                                       : spectrum_line(f, (sound_view)feed->index);
}
