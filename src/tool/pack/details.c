#include "tool/pack/details.h"

#include "base/details.h"
#include "load/music_source.h"
#include <string.h>

// The kit's larger pieces use all that there is.
enum { ALL_DRAWING = DETAIL_SOLIDS | DETAIL_CAMERA_MATRIX };

typedef struct {
    unsigned details;
    const char *words[16]; // Any of which gives them away.
} telltale;

static const telltale in_c[] = {
    {ALL_DRAWING, {"/flock.h", "/instances.h", "/layer.h", "/mesh.h", "/shadow.h", "/wires.h"}},
    {DETAIL_SOLIDS,
     {"gfx_mesh", "gfx_resolve", "gfx_rect", "scene_depth", "GFX_DEPTH", "GFX_SHADOW", "viewport",
      "scissor", "nudge", ".points", ">points", "samples", ".layers", ".cube"}},
    {DETAIL_CAMERA_MATRIX, {".matrix", ">matrix"}},
    {DETAIL_BEAT_PHASE, {"beat_phase"}},
    {DETAIL_THREADS, {"scene_parallel_for"}},
};

static const telltale in_glsl[] = {
    {DETAIL_SOLIDS, {"gl_FragDepth", "gl_PointSize", "3D", "samplerCube"}},
    {DETAIL_CAMERA_MATRIX, {"camera_matrix"}},
    {DETAIL_BEAT_PHASE, {"beat_phase"}},
    {DETAIL_NOTES_IN_SHADERS, {"since", "until", "count"}},
};

static unsigned search(const telltale *telltales, int count, const void *text, size_t size) {
    unsigned details = 0;
    for (int i = 0; i < count; i++)
        for (const char *const *word = telltales[i].words; *word; word++)
            if (memmem(text, size, *word, strlen(*word))) details |= telltales[i].details;
    return details;
}

unsigned details_of_c(const char *text) { return search(in_c, COUNT_OF(in_c), text, strlen(text)); }

static unsigned details_of_recipe(const synth_recipe *r) {
    static const unsigned of_wave[WAVE_NOISE + 1] = {[WAVE_SINE] = DETAIL_SINE,
                                                     [WAVE_TRIANGLE] = DETAIL_TRIANGLE,
                                                     [WAVE_SAW] = DETAIL_SAW,
                                                     [WAVE_PULSE] = DETAIL_PULSE};
    unsigned details = of_wave[r->wave];
    if (r->sub != 0) details |= DETAIL_SUB;
    if (r->wobble != 0) details |= DETAIL_WOBBLE;
    if (r->wave == WAVE_NOISE || r->noise != 0)
        details |= r->noise_steps > 0 ? DETAIL_STEPPED_NOISE : DETAIL_WHITE_NOISE;
    return details;
}

static unsigned details_of_score(const score *s) {
    arena scratch = {0};
    score_events all = score_unroll(&scratch, s);
    unsigned details = 0;
    for (const score_event *event = all.events; event < all.events + all.event_count; event++)
        details |= event->kind == STEP_HUSH
                       ? DETAIL_HUSH
                       : details_of_recipe(&s->instruments[event->instrument].recipe);
    arena_free(&scratch);
    return details;
}

unsigned details_find(const survey *found, const minified *glsl) {
    unsigned details =
        found->details_of_c | search(in_glsl, COUNT_OF(in_glsl), glsl->bytes, glsl->size);
    if (survey_has(found, FEATURE_SHADER_WIRES | FEATURE_SHADER_FLOCK)) details |= ALL_DRAWING;
    if (survey_has(found,
                   FEATURE_IMPORTS | FEATURE_GRIDS | FEATURE_RARE_TEXTURES | FEATURE_DEFOCUS))
        details |= DETAIL_SOLIDS;
    if (survey_has(found, FEATURE_SCORE))
        details |= details_of_score(music_score(found->opened->song));
    return details;
}
