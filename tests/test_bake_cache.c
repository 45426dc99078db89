// Keeping bakes on disk, and freeing their programs, never change a picture.
#include "load/file.h"
#include "support/process.h"
#include "support/stage.h"
#include <string.h>
#include <sys/stat.h>

// A production may replace the kit's shaders. This one's bake is slow enough to be worth keeping.
static void write_show(test *t, const char *level) {
    test_write("show/demo.timeline", "cloud 4\n");
    test_write("show/scenes/cloud.frag",
               "#include \"kit/noise_volume.glsl\"\n"
               "vec3 scene(vec2 pixel) { return volume_noise(pixel.xyx / 64.0).xyx; }\n");
    test_write("show/kit/noise_volume.grid",
               arena_format(&t->memory,
                            "#include \"lib/noise.glsl\"\n"
                            "vec4 grid(vec3 uvw) { return vec4(%s * noise_fbm(9.0 * uvw, 16)); }\n",
                            level));
}

static file_bytes capture(test *t, const char *cache_setting) {
    const process *run =
        COMMAND(t, cache_setting, "LIBGL_ALWAYS_SOFTWARE=1", "LP_NUM_THREADS=1", ORRERY_PROGRAM,
                "show", "--capture", "a.png", "--time", "1", "--size", "64x64");
    CHECK(run->status == 0 && !*run->err, "%s", run->err);
    file_bytes file;
    CHECK_OK(t, file_read(&t->memory, "a.png", MEBIBYTE, &file, &t->err));
    return file;
}

static bool same(file_bytes a, file_bytes b) {
    return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

static const char *only_file(test *t) {
    const char *found = COMMAND(t, "find", "kept", "-type", "f", "-printf", "%p")->out;
    CHECK(file_exists(found), "the cache holds: %s", found);
    return found;
}

static ino_t identity(const char *path) {
    struct stat info;
    CHECK(stat(path, &info) == 0, "%s is gone", path);
    return info.st_ino;
}

TEST(a_kept_bake_is_used_until_its_shader_changes_or_it_is_damaged) {
    write_show(t, "1.0");
    file_bytes fresh = capture(t, "ORRERY_CACHE=");
    CHECK(same(capture(t, "ORRERY_CACHE=kept"), fresh), "keeping it changed the picture");
    ino_t first = identity(only_file(t));
    CHECK(same(capture(t, "ORRERY_CACHE=kept"), fresh), "reading it changed the picture");
    CHECK(identity(only_file(t)) == first, "it was baked again");

    file_bytes kept;
    CHECK_OK(t, file_read(&t->memory, only_file(t), 64 * MEBIBYTE, &kept, &t->err));
    memset(kept.bytes + 64, 0, kept.size - 64);
    test_write_bytes(only_file(t), kept.bytes, kept.size);
    CHECK(same(capture(t, "ORRERY_CACHE=kept"), fresh), "a damaged file was believed");

    write_show(t, "0.5");
    file_bytes dimmer = capture(t, "ORRERY_CACHE=kept");
    CHECK(!same(dimmer, fresh) && same(dimmer, capture(t, "ORRERY_CACHE=")),
          "a stale file was used");
    only_file(t);
}

TEST(a_cache_that_cannot_be_written_is_done_without) {
    write_show(t, "1.0");
    test_write("blocked", "A file, where a folder is wanted.");
    CHECK(same(capture(t, "ORRERY_CACHE=blocked/kept"), capture(t, "ORRERY_CACHE=")), "it differs");
}

// Cubes, volumes, mipmaps, depth and every format in use.
TEST(space_travel_is_the_same_from_its_kept_bakes) {
    for (int i = 0; i < 2; i++) {
        const process *run =
            ORRERY(t, "sheet", "--size", "160x90", "-o", i ? "kept.png" : "new.png");
        CHECK(run->status == 0, "%s", run->err);
    }
    CHECK(COMMAND(t, "cmp", "new.png", "kept.png")->status == 0, "the sheets differ");
}

TEST(a_scene_bakes_again_with_programs_that_were_tidied_away) {
    test_write("scenes/wall/wall.c",
               "#include <orrery/scene.h>\n"
               "typedef struct { gfx_program paint, show; } wall;\n"
               "static void load(void *state, scene_loader *l) {"
               "  *(wall *)state = (wall){scene_program(l, \"paint.frag\"),"
               "                          scene_program(l, \"show.frag\")}; }"
               "static void bake(void *s, const scene_frame *f) {"
               "  gfx_texture map = gfx_texture_create(f->gfx, &(gfx_texture_desc){0, 1, 1});"
               "  scene_pass(f, &(gfx_pass_desc){.program = ((wall *)s)->paint, .target = map});"
               "  scene_provide(f, gfx_sampler(\"map\", map)); }"
               "static void draw(const void *s, const scene_frame *f) {"
               "  scene_pass(f, &(gfx_pass_desc){.program = ((const wall *)s)->show}); }"
               "const scene_desc scene_wall = {.name = \"wall\", .state_size = sizeof(wall),"
               "  .load = load, .bake = bake, .draw = draw};\n");
    test_write("paint.frag", "uniform float paint = 0.5;\n"
                             "vec3 scene(vec2 pixel) { return vec3(paint); }\n");
    test_write("show.frag", "uniform sampler2D map;\n"
                            "vec3 scene(vec2 pixel) { return texture(map, pixel).rgb; }\n");
    test_write("demo.timeline", "bpm = 60\nwall 1\nwall 1 paint=0.25\n");
    stage *s = stage_open_native(t, ".");
    CHECK_NEAR(stage_light(t, s, frame_at(0.5, 1, 1)).pixels->r, 0.5, 0);
    demo_tidy(s->studio.demo);
    CHECK_NEAR(stage_light(t, s, frame_at(1.5, 1, 1)).pixels->r, 0.25, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_kept_bake_is_used_until_its_shader_changes_or_it_is_damaged),
        RUN(a_cache_that_cannot_be_written_is_done_without),
        RUN(space_travel_is_the_same_from_its_kept_bakes),
        RUN(a_scene_bakes_again_with_programs_that_were_tidied_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
