// Nothing piles up, in memory or in the driver, however long a production is edited or looped.
#include "support/stage.h"
#include <GL/glcorearb.h>
#include <malloc.h>
#include <stdlib.h>

// A driver's own lists and caches come and go by about this much.
#define MOST_GROWTH ((size_t)1 << 20)

typedef struct {
    size_t bytes;
    int objects;
} holdings;

// It asks the driver, and so would see what gfx had lost track of.
static holdings take_stock(const stage *s) {
    enum { HIGHEST_NAME = 1 << 17 };
    static const char *const kinds[] = {"glIsTexture", "glIsBuffer",      "glIsProgram",
                                        "glIsShader",  "glIsFramebuffer", "glIsVertexArray",
                                        "glIsSampler", "glIsQuery"};
    gfx_finish(s->studio.gfx);
    struct mallinfo2 heap = mallinfo2();
    holdings held = {.bytes = heap.uordblks + heap.hblkhd};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        PFNGLISTEXTUREPROC exists = (PFNGLISTEXTUREPROC)headless_lookup(kinds[i]);
        for (GLuint name = 1; name < HIGHEST_NAME; name++) held.objects += exists(name);
    }
    return held;
}

static void check_no_more(const stage *s, holdings before) {
    holdings after = take_stock(s);
    CHECK(before.objects > 0 && after.objects <= before.objects, "%d OpenGL objects became %d",
          before.objects, after.objects);
    CHECK(after.bytes < before.bytes + MOST_GROWTH, "%zu bytes became %zu", before.bytes,
          after.bytes);
}

static void draw(test *t, const stage *s, demo_request request) {
    CHECK_OK(t, demo_draw(s->studio.demo, &request, &(demo_frame){0}, &t->err));
}

// The scene, its bake and the score each change in their turn, and every fifth save is broken.
static void save(int turn) {
    arena scratch = {0};
    test_write("demo.timeline",
               "music = song.score\nfog 4\nfog 4 crossfade 1\n+ text 2 words=Hello\n");
    test_write("song.score",
               arena_format(&scratch,
                            "instrument a decay=0.%d5\npattern p beats=8\n  1 a C4\norder p\n",
                            turn / 10 % 2));
    test_write("kit/noise_volume.grid",
               arena_format(&scratch, "vec4 grid(vec3 uvw) { return vec4(%d); }\n", turn / 50 % 2));
    test_write("scenes/fog.frag",
               arena_format(&scratch,
                            "#include \"kit/noise_volume.glsl\"\n"
                            "vec3 scene(vec2 pixel) { return volume_noise(pixel.xyx).xyx + %s; }\n",
                            turn % 5 == 4 ? "missing"
                            : turn % 2    ? "0.1"
                                          : "0.2"));
    arena_free(&scratch);
}

TEST(a_thousand_reloads_leave_nothing_behind) {
    enum { SETTLING = 100, RELOADS = 1000 };
    save(0);
    stage *s = stage_open(t, ".", "");
    project *shown = NULL;
    holdings before = {0};
    int refused = 0;
    for (int turn = 0; turn < SETTLING + RELOADS; turn++) {
        if (turn == SETTLING) before = take_stock(s);
        save(turn);
        project *fresh = project_open(
            ".", &(project_options){.song = (shown ? shown : s->project)->song}, &t->err);
        CHECK_OK(t, fresh);
        bool is_taken = demo_switch(s->studio.demo, &fresh->show, &t->err);
        project_close(is_taken ? shown : fresh);
        if (is_taken) shown = fresh;
        refused += !is_taken;
        CHECK_OK(t, shown);
        draw(t, s, frame_at(shown->show.rows.items[1].start + 0.1, 48 + turn % 2, 27));
    }
    CHECK(refused == (SETTLING + RELOADS) / 5, "%d saves were refused", refused);
    check_no_more(s, before);
    stage_close(s);
    project_close(shown);
}

// In each row's way in and at its middle, at sizes that change as they do in a window that adapts.
TEST_EACH_PRODUCTION(ten_loops_leave_nothing_behind) {
    enum { SETTLING = 2, LOOPS = 10 };
    stage *s = stage_open(t, bundled, "");
    const production *show = &s->project->show;
    holdings before = {0};
    for (int loop = 0; loop < SETTLING + LOOPS; loop++) {
        if (loop == SETTLING) before = take_stock(s);
        for (int i = 0; i < 2 * show->rows.count; i++) {
            const production_row *row = &show->rows.items[i / 2];
            demo_request request =
                frame_at(row->start + (i % 2 ? row->duration / 2 : 0.1), 96 + i % 3, 54);
            request.simulation_width = 96;
            request.simulation_height = 54;
            request.looped = true;
            draw(t, s, request);
        }
    }
    check_no_more(s, before);
    stage_close(s);
}

int main(void) {
    // With threads, llvmpipe keeps as many frames' worth of memory as were ever waiting at once.
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("LP_NUM_THREADS", "0", 1);
    const struct CMUnitTest tests[] = {
        RUN(a_thousand_reloads_leave_nothing_behind),
        RUN(ten_loops_leave_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
