#include "load/sound_pass.h"

#include "engine/imported.h"
#include "engine/runner.h"
#include "platform/platform.h"
#include <semaphore.h>

enum { RATE = 44100, FRAMES = 180 * RATE, SIDE = 512, ROWS = 64, BLOCK = SIDE * ROWS };

// The two threads take turns, so nothing here is used by both at once.
typedef struct {
    arena memory; // Holds this too.
    const asset_provider *assets;
    const char *graph_path;
    thread *drawer;
    sem_t asked, answered;
    int first; // Of the block in `texels`, or that is wanted there. Below zero asks it to stop.
    vec4s texels[BLOCK];
    error fault;
} sound_job;

static void wait_for(sem_t *turn) {
    while (sem_wait(turn) != 0) continue; // A signal came.
}

static void draw_blocks(sound_job *job, module_runner *runner) {
    gfx_context *gfx = runner->library.gfx;
    module *pass = module_load(
        &runner->library, (module_source){"sound", &imported_scene, job->graph_path}, &job->fault);
    if (!pass) return;
    // This is the music, so there are no notes for it to follow.
    for (int i = 0; i < pass->params.count; i++)
        if (pass->params.items[i].type == PARAM_NOTES) pass->initial[i].text = NULL;
    gfx_texture_desc shape = {"sound", SIDE, ROWS, .format = GFX_RGBA32F};
    scene_frame frame = {.width = SIDE, .height = ROWS, .hdr = gfx_texture_create(gfx, &shape)};
    while (job->first >= 0) {
        runner_draw(
            runner, pass, pass->initial, frame,
            (draw_extras){.inputs = GFX_INPUTS(gfx_int("orrery_first_sample", job->first))});
        gfx_read(gfx, frame.hdr, job->texels);
        gfx_check(gfx, &job->fault);
        sem_post(&job->answered);
        wait_for(&job->asked);
    }
}

static int draw(void *user) {
    static const music_row rows[] = {{0, 0}, {1, 1}};
    sound_job *job = user;
    headless *context = headless_open(&job->fault);
    gfx_context *gfx = context ? gfx_create(headless_lookup, &job->fault) : NULL;
    if (gfx) {
        note_table steady = {.rows = rows, .row_count = COUNT_OF(rows)};
        sync_map sync = sync_map_from(&job->memory, &steady);
        module_runner runner = {
            .library = {.memory = &job->memory, .gfx = gfx, .assets = job->assets}, .sync = &sync};
        draw_blocks(job, &runner);
        runner_free(&runner);
    }
    gfx_destroy(gfx);
    headless_close(context);
    sem_post(&job->answered);
    return 0;
}

static void make(void *user, int64_t first, int count, float *stereo) {
    sound_job *job = user;
    for (int frame = (int)first; frame < first + count; frame++) {
        if (frame >= job->first + BLOCK) {
            job->first += BLOCK;
            sem_post(&job->asked);
            wait_for(&job->answered);
        }
        for (int side = 0; side < 2; side++) {
            float level = job->texels[frame - job->first].raw[side];
            *stereo++ = isnan(level) ? 0 : glm_clamp(level, -1, 1);
        }
    }
}

static void stop(void *user) {
    sound_job *job = user;
    job->first = -1;
    sem_post(&job->asked);
    thread_join(job->drawer);
    arena memory = job->memory;
    arena_free(&memory);
}

music *sound_pass_open(const asset_provider *assets, const char *graph_path, const char *file,
                       error *err) {
    arena memory = {0};
    sound_job *job = ARENA_NEW(&memory, sound_job, 1);
    job->memory = memory;
    job->assets = assets;
    job->graph_path = graph_path;
    sem_init(&job->asked, 0, 0);
    sem_init(&job->answered, 0, 0);
    job->drawer = thread_start(draw, job);
    wait_for(&job->answered);
    if (!*job->fault.text)
        return music_from_source(file, (audio_source){FRAMES, RATE, job, make, stop});
    *err = job->fault;
    stop(job);
    return NULL;
}
