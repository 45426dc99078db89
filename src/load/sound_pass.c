#include "load/sound_pass.h"

#include "engine/imported.h"
#include "engine/runner.h"
#include "platform/platform.h"

enum { RATE = 44100, FRAMES = 180 * RATE, SIDE = 512, BLOCK = SIDE * SIDE };

typedef struct {
    const asset_provider *assets;
    const char *graph_path;
    arena memory;
    float *stereo;
    error *err;
    bool ok;
} sound_job;

static bool draw_blocks(sound_job *job, module_runner *runner) {
    gfx_context *gfx = runner->library.gfx;
    module *pass = module_load(
        &runner->library, (module_source){"sound", &imported_scene, job->graph_path}, job->err);
    if (!pass) return false;
    // This is the music, so there are no notes for it to follow.
    for (int i = 0; i < pass->params.count; i++)
        if (pass->params.items[i].type == PARAM_NOTES) pass->initial[i].text = NULL;
    gfx_texture_desc shape = {"sound", SIDE, SIDE, .format = GFX_RGBA32F};
    scene_frame frame = {.width = SIDE, .height = SIDE, .hdr = gfx_texture_create(gfx, &shape)};
    float *texels = ARENA_NEW(&job->memory, float, 4 * BLOCK);
    for (int first = 0; first < FRAMES && gfx_is_sound(gfx); first += BLOCK) {
        runner_draw(runner, pass, pass->initial, frame,
                    (draw_extras){.inputs = GFX_INPUTS(gfx_int("orrery_first_sample", first))});
        gfx_read(gfx, frame.hdr, texels);
        for (int i = 0; i < 2 * min_int(BLOCK, FRAMES - first); i++) {
            float level = texels[i / 2 * 4 + i % 2];
            job->stereo[2 * first + i] = isnan(level) ? 0 : glm_clamp(level, -1, 1);
        }
    }
    return gfx_check(gfx, job->err);
}

static int render(void *user) {
    static const music_row rows[] = {{0, 0}, {1, 1}};
    sound_job *job = user;
    headless *context = headless_open(job->err);
    gfx_context *gfx = context ? gfx_create(headless_lookup, job->err) : NULL;
    if (gfx) {
        note_table steady = {.rows = rows, .row_count = COUNT_OF(rows)};
        sync_map sync = sync_map_from(&job->memory, &steady);
        module_runner runner = {
            .library = {.memory = &job->memory, .gfx = gfx, .assets = job->assets}, .sync = &sync};
        job->ok = draw_blocks(job, &runner);
        runner_free(&runner);
    }
    gfx_destroy(gfx);
    headless_close(context);
    return 0;
}

music *sound_pass_render(const asset_provider *assets, const char *graph_path, const char *file,
                         error *err) {
    sound_job job = {.assets = assets, .graph_path = graph_path, .err = err};
    job.stereo = ARENA_NEW(&job.memory, float, 2 * FRAMES);
    thread_join(thread_start(render, &job));
    music *song = job.ok ? music_from_samples(file, job.stereo, FRAMES, RATE) : NULL;
    arena_free(&job.memory);
    return song;
}
