// Includes point down, only gfx speaks OpenGL, and the engine needs nothing but libc and libm.
#include "load/folders.h"
#include "support/process.h"
#include <string.h>

// Lowest first.
static const char *const layers[] = {"base",    "gfx",  "kit", "engine", "platform",
                                     "release", "load", "web", "tool"};
enum { BASE, GFX, KIT, ENGINE, PLATFORM };

// Which layer each public header belongs to. All the others are the kit's.
static const char lower_headers[] = "base:arena.h base:maths.h base:noise.h gfx:gfx.h";

static const char portable_headers[] = " assert.h float.h limits.h math.h stdalign.h stdarg.h "
                                       "stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h ";

// -1 for a production's file, or a header from elsewhere.
static int layer_of(test *t, const char *path) {
    const char *public = strstr(path, "orrery/");
    if (strncmp(path, "src/", 4) == 0) path += 4;
    for (int i = 0; i < COUNT_OF(layers); i++) {
        const char *mark = arena_format(&t->memory, "%s:%s", layers[i], path_name(path));
        if (public && strstr(lower_headers, mark)) return i;
        if (strstr(path, arena_format(&t->memory, "%s/", layers[i])) == path) return i;
    }
    return public ? KIT : -1;
}

static bool may_include(test *t, const char *file, const char *header, bool quoted) {
    int from = layer_of(t, file), to = layer_of(t, header);
    bool is_production = from < 0, is_public = strstr(header, "orrery/") == header;
    if (strcmp(header, "GL/glx.h") == 0) return from == PLATFORM;
    if (strstr(header, "GL/") == header || strcmp(header, "gfx/gl.h") == 0 ||
        strcmp(header, "gfx/context.h") == 0 || strcmp(header, "gfx/api.h") == 0)
        return from == GFX;
    if (strcmp(header, "emscripten/html5_webgl.h") == 0 && from == GFX) return true;
    if (strstr(header, "SDL") || strstr(header, "EGL/")) return from == PLATFORM;
    if (is_production && quoted) return to < 0 && !strstr(header, "../../..");
    if (to >= 0) return is_production ? is_public : to <= from;
    return from > ENGINE || strstr(header, "cglm/") ||
           strstr(portable_headers, arena_format(&t->memory, " %s ", header));
}

TEST(the_rule_knows_a_breach) {
    CHECK(!may_include(t, "src/kit/a.c", "engine/demo.h", true), "upward");
    CHECK(!may_include(t, "src/base/a.c", "orrery/gfx.h", false), "upward, by a public header");
    CHECK(!may_include(t, "src/engine/a.c", "unistd.h", false), "the system, from the engine");
    CHECK(!may_include(t, "src/tool/a.c", "gfx/gl.h", true), "OpenGL, from the tool");
    CHECK(!may_include(t, "productions/a/b.c", "kit/sync.h", true), "a private header");
}

TEST(includes_point_down) {
    char *lines = (char *)COMMAND(t, "--chdir", ORRERY_DATA, "grep", "-r", "--include=*.[ch]",
                                  "^ *# *include", "include", "src", "productions")
                      ->out;
    int count = 0;
    for (char *line = strsep(&lines, "\n"); line && *line; line = strsep(&lines, "\n"), count++) {
        const char *open = strpbrk(line, "\"<");
        CHECK(open, "cannot read %s", line);
        CHECK(may_include(t, arena_string(&t->memory, line, strcspn(line, ":")),
                          arena_string(&t->memory, open + 1, strcspn(open + 1, "\">")),
                          *open == '"'),
              "against the layers: %s", line);
    }
    CHECK(count > 100, "found only %d includes", count);
}

TEST(the_engine_and_the_productions_open_no_files_and_read_no_clock) {
    const char *needs = COMMAND(t, "nm", "--undefined-only", TEST_OUTPUT "/../liborrery_engine.a",
                                TEST_OUTPUT "/../liborrery_productions.a")
                            ->out;
    CHECK_CONTAINS(needs, " calloc\n");
    const char *barred[] = {"fopen", "open", "getenv", "rand", "time", "clock", "clock_gettime"};
    for (int i = 0; i < COUNT_OF(barred); i++)
        CHECK(!strstr(needs, arena_format(&t->memory, " %s\n", barred[i])), "it calls %s",
              barred[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_rule_knows_a_breach),
        RUN(includes_point_down),
        RUN(the_engine_and_the_productions_open_no_files_and_read_no_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
