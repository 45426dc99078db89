#include "fuzz.h"

#include <string.h>

const fuzz_target fuzz_targets[] = {
    {"timeline", fuzz_timeline}, {"score", fuzz_score},   {"shader", fuzz_shader},
    {"tracks", fuzz_tracks},     {"rocket", fuzz_rocket}, {"paste", fuzz_paste},
    {"export", fuzz_export},     {"minify", fuzz_minify}, {0},
};

static void close_fixture(void *p) { project_close(p); }

const project *fuzz_fixture(test *t) {
    static const char *const files[][2] = {
        {"demo.timeline", "music = song.score\n"
                          "glow 16 crossfade 1\n+ text 1\n+ fade 1\n+ image 1\n"
                          "pier 32 wipe 1\naurora 16 flash 1 label=finale\nplanets 8 glitch 1\n"},
        {"song.score", "instrument kick\npattern a\n1 kick x... tempo=90 x.x.\norder a\n"},
        {"dot.png", "P6 1 1 255 abc"}, // A picture is known by its contents.
        {"config.json", "{\"textures\": {\"texDot\": \"dot.png\"}}"},
    };
    static const char *const scenes[] = {"glow", "pier", "aurora", "planets"};
    for (int i = 0; i < COUNT_OF(files); i++)
        test_write(path_join(&t->memory, FUZZ_FOLDER, files[i][0]), files[i][1]);
    for (int i = 0; i < COUNT_OF(scenes); i++)
        test_write(arena_format(&t->memory, FUZZ_FOLDER "/scenes/%s.frag", scenes[i]),
                   "uniform float orbit = 0.5; // [0, 1]\n"
                   "uniform int arms = 3;\n"
                   "uniform bool lit = true;\n"
                   "uniform vec2 sun = vec2(0.0);\n"
                   "uniform vec3 tint = vec3(1.0); // [color]\n"
                   "uniform Notes pulse = \"kick\";\n"
                   "vec3 scene(vec2 pixel) { return tint; }\n");
    project *p = project_open(FUZZ_FOLDER, NULL, &t->err);
    CHECK_OK(t, p);
    *LIST_PUSH(&t->memory, t->closers) = (test_closer){close_fixture, p};
    return p;
}

#define UNSHARE(memory, list)                                                                      \
    ((list).capacity = (list).count,                                                               \
     (list).items = arena_copy(memory, (list).items, sizeof *(list).items * (size_t)(list).count))

// Reading the scenes and the post chain again for each input would take nearly all of the time.
static void copy_fixture(project *copy, const project *fixture) {
    *copy = *fixture;
    arena *memory = &copy->memory;
    production *show = &copy->show;
    *memory = (arena){0};
    show->assets = project_assets(copy);
    show->library.memory = memory;
    show->library.assets = &show->assets;
    UNSHARE(memory, copy->notices), UNSHARE(memory, copy->shaders), UNSHARE(memory, copy->images);
    UNSHARE(memory, show->rows), UNSHARE(memory, show->tracks), UNSHARE(memory, show->scenes);
    UNSHARE(memory, show->transitions), UNSHARE(memory, show->library.modules);
}

bool fuzz_try(test *t, const project *fixture, const fuzz_target *target, const uint8_t *bytes,
              size_t size) {
    trial r = {.t = t, .memory = &r.show.memory};
    copy_fixture(&r.show, fixture);
    r.input = (file_bytes){(uint8_t *)arena_string(r.memory, (const char *)bytes, size), size};
    bool accepted = target->accepts(&r);
    CHECK(accepted || strstr(r.err.text, FUZZ_FOLDER) == r.err.text, "%s names no file in \"%s\"",
          target->name, r.err.text);
    arena_free(r.memory);
    return accepted;
}

char *trial_text(trial *r) { return text_tidy(arena_format(r->memory, "%s", r->input.bytes)); }

const char *trial_file(trial *r, const char *name) {
    const char *path = path_join(r->memory, FUZZ_FOLDER, name);
    test_write_bytes(path, r->input.bytes, r->input.size);
    return path;
}
