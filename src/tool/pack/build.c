#include "tool/pack/build.h"

#include "load/file.h"
#include "tool/output.h"
#include "tool/pack/workshop.h"
#include <elf.h>
#include <string.h>

// The whole program is optimised at once, for size, and its arithmetic is the tool's. -g1 is only
// for the breakdown.
#define OPTIONS                                                                                    \
    "-std=c11 -Os -g1 -DNDEBUG -ffp-contract=off -fno-math-errno -frandom-seed=0 "                 \
    "-fno-asynchronous-unwind-tables -fno-unwind-tables -fno-stack-protector "                     \
    "-fcf-protection=none -fno-stack-clash-protection -U_FORTIFY_SOURCE -fno-ident "               \
    "-fmerge-all-constants -malign-data=abi"

// Measured after compression. Each of these would shuffle instructions or keep more values alive,
// and code that repeats itself word for word costs less. SSE4.1 rounds without calling libm,
// and a call to memcpy is both smaller and faster than `rep movs`.
#define REGULAR_CODE                                                                               \
    "-msse4.1 -fno-trapping-math -fno-schedule-insns2 -fno-optimize-sibling-calls "                \
    "-fno-caller-saves -fno-move-loop-invariants -fno-tree-loop-im -fno-tree-loop-optimize "       \
    "-fno-gcse -fno-tree-pre -fno-tree-dominator-opts -fno-thread-jumps -fno-code-hoisting "       \
    "-fno-tree-sink -fno-cse-follow-jumps -fno-partial-inlining -fno-if-conversion -fno-tree-vrp " \
    "-fno-expensive-optimizations -fno-peephole2 -fno-shrink-wrap -fno-ssa-phiopt "                \
    "-fno-jump-tables -mtune=nocona -mstringop-strategy=libcall"

// On Windows, a function that uses any of these must first save it.
#define NO_SAVED_REGISTERS                                                                         \
    "-ffixed-xmm6 -ffixed-xmm7 -ffixed-xmm8 -ffixed-xmm9 -ffixed-xmm10 -ffixed-xmm11 "             \
    "-ffixed-xmm12 -ffixed-xmm13 -ffixed-xmm14 -ffixed-xmm15"

#define FAST_CODE "-O2 -msse4.1"

static const pack_target targets[] = {
    {"linux", "cc", "", "install build-essential", "-fno-pie -fno-plt",
     "-no-pie -Wl,-e,release_entry,--build-id=none,--hash-style=gnu,--no-eh-frame-hdr,--as-needed "
     "-Wl,-z,norelro,-z,noseparate-code,-z,noexecstack -lGL -lX11 -lasound -lm",
     "", NULL, NULL},
    {"windows", "x86_64-w64-mingw32-gcc", "x86_64-w64-mingw32-",
     "install gcc-mingw-w64-x86-64-win32", "-D_UCRT -D__USE_MINGW_ANSI_STDIO=0 -mcmodel=small",
     "-nodefaultlibs -mwindows -Wl,-e,release_entry,--image-base,0x400000,--no-insert-timestamp "
     "-Wl,--disable-dynamicbase,--disable-reloc-section,--disable-auto-import "
     "-Wl,--allow-multiple-definition " // MinGW's sincos brings its sincosf too, and ours must win.
     "libimports.a -lucrtbase -lmingwex -lucrtbase -lgcc -lopengl32 -lwinmm -lgdi32 -luser32 "
     "-lkernel32",
     NO_SAVED_REGISTERS, "gfx/windows/thunks.c", "platform/release/windows.def"},
};

const pack_target *pack_target_named(const char *name) {
    for (int i = 0; i < COUNT_OF(targets); i++)
        if (strcmp(targets[i].name, name) == 0) return &targets[i];
    return NULL;
}

typedef struct {
    arena *memory;
    const survey *found;
    unsigned details;
    const pack_target *target;
    workshop work;
    command_list jobs;
    name_list objects;
    bool keeps_labels;
    error *err;
} build;

// ---- The generated C ----

static void list_descs(FILE *c, const char *array, const name_list *names, const char *suffix,
                       bool null_first) {
    for (int i = 0; i < names->count; i++)
        fprintf(c, "extern const scene_desc %s%s;\n", names->items[i], suffix);
    fprintf(c, "const scene_desc *const %s[] = {%s", array, null_first ? "0, " : "");
    for (int i = 0; i < names->count; i++) fprintf(c, "&%s%s, ", names->items[i], suffix);
    fputs(null_first ? "};\n" : "0};\n", c);
}

void pack_write_tables(FILE *c, const survey *found) {
    fputs("#include <orrery/frame.h>\n", c);
    list_descs(c, "release_natives", &found->natives, "", true);
    list_descs(c, "kit_parts", &found->parts, "_part", false);
}

static bool write_sources(build *b, const data_pen *data) {
    const char *prelude =
        arena_format(b->memory, "#include \"%s/src/release/prelude.h\"\n", orrery_data.root);
    static const char embed[] = ".data\n.globl release_data\n"
                                "release_data: .incbin \"data\"\n";
    output_file c;
    if (!output_write(workshop_file(&b->work, "prelude.h"), prelude, strlen(prelude), b->err) ||
        !output_write(workshop_file(&b->work, "data"), data->bytes.items, (size_t)data->bytes.count,
                      b->err) ||
        !output_write(workshop_file(&b->work, "data.s"), embed, strlen(embed), b->err) ||
        !output_begin(&c, workshop_file(&b->work, "tables.c"), b->err))
        return false;
    pack_write_tables(c.stream, b->found);
    return output_finish(&c, true, b->err);
}

// ---- Compiling ----

static command compiler(build *b, const char *style) {
    command run = {.memory = b->memory, .if_missing = b->target->advice};
    command_add(&run, "%s " OPTIONS " %s %s", b->target->compiler, style, b->target->compiling);
    if (!(b->details & DETAIL_THREADS)) command_add(&run, "%s", b->target->thrift);
    return run;
}

// The production sees only the public headers and its own, as it does in the tool.
static command compiler_of(build *b, const char *source, const char *includes,
                           const char *options) {
    command run = compiler(b, strstr(options, FAST_CODE) ? "" : REGULAR_CODE);
    command_add(&run, "-DORRERY_FEATURES=%u -DORRERY_DETAILS=%u %s", b->found->features, b->details,
                options);
    if (!b->keeps_labels) command_add(&run, "-DGFX_LABEL_TYPE=_Bool");
    command_add_word(&run, arena_format(b->memory, "-I%s/include", orrery_data.root));
    command_add_word(&run, arena_format(b->memory, "-I%s", includes));
    command_add(&run, "-idirafter /usr/include"); // A cross-compiler does not look there for cglm.
    command_add_word(&run, source);
    return run;
}

static void add_job(build *b, const char *source, const char *includes, const char *options) {
    command run = compiler_of(b, source, includes, options);
    const char *object = arena_format(b->memory, "%d.o", b->objects.count);
    command_add(&run, "-c -o %s", object);
    *LIST_PUSH(b->memory, b->objects) = object;
    *LIST_PUSH(b->memory, b->jobs) = run;
}

name_list pack_engine_sources(arena *memory, const char *const *folders, int count) {
    const char *root = data_path(memory, "src");
    name_list sources = {0};
    for (int i = 0; i < count; i++) {
        name_list names = {0};
        folder_list(memory, path_join(memory, root, folders[i]), ".c", &names);
        for (int k = 0; k < names.count; k++) {
            const char *path = arena_format(memory, "%s/%s.c", folders[i], names.items[k]);
            if (file_exists(path_join(memory, root, path)) && strcmp(path, "kit/parts.c") != 0)
                *LIST_PUSH(memory, sources) = path;
        }
    }
    return sources;
}

static bool is_needed(const build *b, const char *path) {
    return !strstr(path, "release/unpack") &&
           strcmp(path, "release/picture.c") != 0 && // It has options of its own.
           (strcmp(path, "release/vorbis.c") != 0 || survey_has(b->found, FEATURE_VORBIS));
}

static void plan_jobs(build *b) {
    static const char *const layers[] = {"release", "base", "gfx", "gfx/desktop", "engine", "kit"};
    const char *usual = "-flto -include prelude.h", *root = data_path(b->memory, "src");
    add_job(b, arena_format(b->memory, "%s/platform/release/%s.c", root, b->target->name), root,
            "-flto -D_GNU_SOURCE");
    if (b->target->extra_source)
        add_job(b, path_join(b->memory, root, b->target->extra_source), root,
                "-fno-toplevel-reorder");
    name_list engine = pack_engine_sources(b->memory, layers, COUNT_OF(layers));
    for (int i = 0; i < engine.count; i++)
        if (is_needed(b, engine.items[i]))
            add_job(b, path_join(b->memory, root, engine.items[i]), root, usual);
    if (b->details & (DETAIL_PNG | DETAIL_JPEG))
        add_job(b, path_join(b->memory, root, "release/picture.c"), root,
                arena_format(b->memory, "%s%s%s", usual,
                             b->details & DETAIL_PNG ? " -DORRERY_PNG" : "",
                             b->details & DETAIL_JPEG ? " -DORRERY_JPEG" : ""));
    // C that asks for every processor is short of time, and is built for speed as in the tool.
    const char *own =
        b->details & DETAIL_THREADS ? arena_format(b->memory, "%s " FAST_CODE, usual) : usual;
    const char *folder = path_real(b->memory, b->found->opened->folder);
    for (int i = 0; i < b->found->c_files.count; i++)
        add_job(b, b->found->c_files.items[i], folder, own);
    add_job(b, "tables.c", root, usual);
    add_job(b, "data.s", root, "");
}

static bool run_alone(build *b, command *run) { return workshop_run(&b->work, run, b->err); }

static bool compile(build *b) {
    command prelude = compiler_of(b, "prelude.h", data_path(b->memory, "src"), "-flto");
    if (!run_alone(b, &prelude)) return false;
    plan_jobs(b);
    return workshop_run_all(&b->work, &b->jobs, b->err);
}

static bool compile_with_labels(build *b) {
    b->keeps_labels = true;
    b->jobs.count = b->objects.count = 0;
    return compile(b);
}

// ---- Linking ----

static const char *run_tool(build *b, const char *words) {
    command run = {.memory = b->memory, .if_missing = b->target->advice};
    command_add(&run, "%s%s", b->target->prefix, words);
    return run_alone(b, &run) ? run.said : NULL;
}

static bool make_import_library(build *b) {
    command run = {.memory = b->memory, .if_missing = b->target->advice};
    command_add(&run, "%sdlltool -D ucrtbase.dll -l libimports.a -d", b->target->prefix);
    command_add_word(&run, path_join(b->memory, data_path(b->memory, "src"), b->target->imports));
    return run_alone(b, &run);
}

// Linux loads a program by its segments. Its sections' names and headers come after the last.
static void drop_section_headers(file_bytes *file) {
    if (memcmp(file->bytes, ELFMAG, SELFMAG) != 0) return;
    Elf64_Ehdr *header = (Elf64_Ehdr *)file->bytes;
    file->size =
        ((const Elf64_Shdr *)(file->bytes + header->e_shoff))[header->e_shstrndx].sh_offset;
    header->e_shoff = header->e_shnum = header->e_shstrndx = 0;
}

static bool link_and_strip(build *b, executable *made) {
    enum { MOST_BYTES = 1024 * MEBIBYTE };
    command run = compiler(b, REGULAR_CODE);
    command_add(&run, "-flto -flto-partition=one -nostartfiles -Wl,--gc-sections -o linked.exe");
    for (int i = 0; i < b->objects.count; i++) command_add_word(&run, b->objects.items[i]);
    command_add(&run, "%s", b->target->linking);
    file_bytes file;
    if (!run_alone(b, &run) ||
        !run_tool(b, "objcopy --strip-all -R .comment -R .eh_frame -R .pdata -R .xdata linked.exe "
                     "stripped.exe") ||
        !file_read(b->memory, workshop_file(&b->work, "stripped.exe"), MOST_BYTES, &file, b->err))
        return false;
    drop_section_headers(&file);
    *made = (executable){file.bytes, file.size, run_tool(b, "objdump -h stripped.exe"), NULL};
    made->symbols = made->sections ? run_tool(b, "nm -n -l --defined-only linked.exe") : NULL;
    return made->symbols != NULL;
}

bool pack_build(const data_pen *data, unsigned details, const pack_target *target, executable *made,
                error *err) {
    build b = {data->memory, data->found, details, target, .err = err};
    if (!workshop_open(&b.work, b.memory, err)) return false;

    // C that has a label in a static descriptor compiles only if labels are kept.
    b.keeps_labels = b.found->reads_labels;
    bool ok = write_sources(&b, data) &&
              (compile(&b) || (!b.keeps_labels && compile_with_labels(&b))) &&
              (!target->imports || make_import_library(&b)) && link_and_strip(&b, made);
    workshop_close(&b.work);
    return ok;
}
