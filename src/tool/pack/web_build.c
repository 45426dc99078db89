#include "tool/pack/web_build.h"

#include "tool/output.h"
#include "tool/pack/build.h"
#include "tool/pack/workshop.h"
#include <stdlib.h>
#include <string.h>

// The arithmetic is the tool's. Emscripten's own headers come first, and only then cglm and stb.
// Clang 14 lets two arrays share stack space and then reorders their loads and stores, as though
// they did not: outrun's cube would lose its outlines. So nothing shares.
#define COMPILING                                                                                  \
    "-std=c11 -O2 -DNDEBUG -D_GNU_SOURCE -ffp-contract=off -fno-math-errno -mllvm "                \
    "-no-stack-coloring -idirafter /usr/include"

#define LINKING                                                                                    \
    "-O2 --no-entry -sENVIRONMENT=web,worker -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 "         \
    "-sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sFILESYSTEM=0 -sEXPORTED_FUNCTIONS=_malloc,_free "   \
    "-sEXPORTED_RUNTIME_METHODS=GL -sINCOMING_MODULE_JS_API=instantiateWasm,onRuntimeInitialized"

// Starting emcc takes longer than compiling most files, so each is given several.
enum { FILES_PER_JOB = 12, SPARE_MEBIBYTES = 16, MOST_BYTES = 256 * MEBIBYTE };

typedef struct {
    arena *memory;
    const survey *found;
    workshop work;
    command_list jobs;
} build;

static command emcc(const build *b) {
    command run = {.memory = b->memory, .if_missing = "install emscripten"};
    command_add_word(&run, "emcc");
    return run;
}

// A page can seek back and say what went wrong, as the tool can, and has no threads.
static void add_jobs(build *b, const name_list *sources, const char *includes) {
    for (int first = 0; first < sources->count; first += FILES_PER_JOB) {
        command run = emcc(b);
        command_add(&run, COMPILING " -DORRERY_FEATURES=%u -r -o %d.o",
                    b->found->features | FEATURE_TOOL | FEATURE_ONE_THREAD, b->jobs.count);
        command_add_word(&run, "-DORRERY_DATA=\"/orrery\""); // For a making-of's loader.
        command_add_word(&run, arena_format(b->memory, "-I%s/include", orrery_data.root));
        command_add_word(&run, arena_format(b->memory, "-I%s", includes));
        for (int i = first; i < min_int(first + FILES_PER_JOB, sources->count); i++)
            command_add_word(&run, sources->items[i]);
        *LIST_PUSH(b->memory, b->jobs) = run;
    }
}

static void add_source(const build *b, name_list *sources, const char *path) {
    if (name_find(sources->items, sources->count, path) < 0) *LIST_PUSH(b->memory, *sources) = path;
}

static name_list engine_sources(const build *b, const name_list *more) {
    static const char *const folders[] = {"base", "gfx", "gfx/webgl", "engine", "kit", "web"};
    static const char *const files[] = {"release/data", "release/show",   "release/song",
                                        "load/instant", "load/words",     "load/suggest",
                                        "load/folders", "load/name_index"};
    const char *root = data_path(b->memory, "src");
    name_list engine = pack_engine_sources(b->memory, folders, COUNT_OF(folders)), sources = {0};
    for (int i = 0; i < engine.count; i++)
        add_source(b, &sources, path_join(b->memory, root, engine.items[i]));
    for (int i = 0; i < COUNT_OF(files); i++)
        add_source(b, &sources, arena_format(b->memory, "%s/%s.c", root, files[i]));
    if (survey_has(b->found, FEATURE_VORBIS))
        add_source(b, &sources, path_join(b->memory, root, "release/vorbis.c"));
    for (int i = 0; i < more->count; i++) add_source(b, &sources, more->items[i]);
    add_source(b, &sources, "tables.c");
    return sources;
}

static bool write_tables(const build *b, size_t data_size, error *err) {
    output_file c;
    if (!output_begin(&c, workshop_file(&b->work, "tables.c"), err)) return false;
    pack_write_tables(c.stream, b->found);
    fprintf(c.stream, "char release_data[%zu];\n", data_size);
    return output_finish(&c, true, err);
}

static bool link_module(build *b, size_t data_size, web_module *made, error *err) {
    command run = emcc(b);
    command_add(&run, LINKING " -sINITIAL_MEMORY=%zuMB -o module.js",
                data_size / MEBIBYTE + SPARE_MEBIBYTES);
    for (int i = 0; i < b->jobs.count; i++) command_add(&run, "%d.o", i);
    if (!workshop_run(&b->work, &run, err)) return false;
    made->glue = file_read_text(b->memory, workshop_file(&b->work, "module.js"), MOST_BYTES, err);
    return made->glue && file_read(b->memory, workshop_file(&b->work, "module.wasm"), MOST_BYTES,
                                   &made->code, err);
}

bool web_build(arena *memory, const survey *found, const name_list *more_sources, size_t data_size,
               web_module *made, error *err) {
    build b = {memory, found, .jobs = {0}};
    // Debian keeps the modules that emcc needs where only its own build of Node looks.
    const char *modules = getenv("NODE_PATH");
    setenv("NODE_PATH", arena_format(memory, "/usr/share/nodejs:%s", modules ? modules : ""), true);

    name_list engine = engine_sources(&b, more_sources);
    add_jobs(&b, &engine, data_path(memory, "src"));
    // The production sees only the public headers and its own, as it does in the tool.
    add_jobs(&b, &found->c_files, path_real(memory, found->opened->folder));
    if (!workshop_open(&b.work, memory, err)) return false;
    bool ok = write_tables(&b, data_size, err) && workshop_run_all(&b.work, &b.jobs, err) &&
              link_module(&b, data_size, made, err);
    workshop_close(&b.work);
    return ok;
}
