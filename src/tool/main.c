// Reads the command line, opens the production and runs one verb. The only place that exits.
#include "tool/verbs.h"

#include <stdio.h>

enum { STATUS_OK, STATUS_FAULT, STATUS_USAGE };

static const char help[] =
    "Orrery plays demos in which every frame is a function of time.\n"
    "\n"
    "Usage:\n"
    "  orrery [PRODUCTION] [--time T] [--scene NAME] [--loop] [--fullscreen] [--mute]\n"
    "  orrery [PRODUCTION] --capture FILE.png --time T\n"
    "  orrery new FOLDER\n"
    "  orrery edit [PRODUCTION] [--rocket [HOST:PORT]] [--rocket-extras]\n"
    "  orrery list [PRODUCTION] [--json]\n"
    "  orrery sheet [PRODUCTION] -o FILE.png [--scene NAME] [--frames N]\n"
    "               [--from T] [--to T | --step SECONDS]\n"
    "  orrery bench [PRODUCTION] [--scene NAME] [--frames N] [--json]\n"
    "  orrery render [PRODUCTION] -o FILE [--from T] [--to T] [--fps R] [--part K/N]\n"
    "                FILE ends .mp4 .mkv .webm .mov .gif .wav .flac .mod, or is frames/%05d.png\n"
    "  orrery check [PRODUCTION] [--json] [--scene NAME | --from T --to T] [--longest SECONDS]\n"
    "  orrery pack [PRODUCTION] -o FILE [--target linux|windows|web] [--limit BYTES]\n"
    "  orrery explain [PRODUCTION] -o FOLDER [--scene NAME] [--stills]\n"
    "\n"
    "PRODUCTION is a bundled name, a folder, one shader or music; the default "
    "is " DEFAULT_PRODUCTION ".\n"
    "T is seconds (170.88), m:ss.s (2:50.88), beats (356b) or scene+offset (nebula+8b).\n"
    "\n"
    "Options:\n"
    "  -o, --output FILE        where to write; it appears whole or not at all\n"
    "  --size WxH               of the window, a file (1920x1080) or each tile of a sheet\n"
    "  --quality low|high|film  high for files; a window adapts unless this is given\n"
    "  --samples N              blur motion and smooth edges, in a capture or a film\n"
    "  --shutter S              for this part of each frame's time (0.5)\n"
    "  --set scene.key=value    change a parameter; post.key for the post chain\n"
    "  --latency MS             extra delay of your speakers, if the picture runs early\n"
    "  --native                 compile and run the C of a folder that you trust\n"
    "  --help, --version\n"
    "\n"
    "Keys:\n"
    "  Space  pause    Left, Right  a bar    Up, Down  a scene    L  loop the scene\n"
    "  F  full screen    M  mute    K  keys to the shader    Esc, Q  quit\n"
    "\n"
    "Examples:\n"
    "  orrery new my-demo && orrery edit my-demo\n"
    "  orrery --scene blackhole --loop\n"
    "  orrery --capture frame.png --time dreadnought+24.96 --quality film\n"
    "  orrery sheet space-travel --scene nebula -o nebula.png\n"
    "  orrery bench --size 640x360\n"
    "  orrery render -o film.mp4 --samples 8\n"
    "  orrery glow.frag --set glow.orbit=0.5\n";

static bool run(const options *o, error *err) {
    static bool (*const verbs[])(project *, const options *, error *) = {
        [VERB_PLAY] = verb_play,   [VERB_CAPTURE] = verb_capture, [VERB_LIST] = verb_list,
        [VERB_SHEET] = verb_sheet, [VERB_BENCH] = verb_bench,     [VERB_RENDER] = verb_render,
        [VERB_CHECK] = verb_check, [VERB_PACK] = verb_pack,       [VERB_EXPLAIN] = verb_explain,
    };
    if (o->action == VERB_HELP) return fputs(help, stdout), true;
    if (o->action == VERB_VERSION) return puts("orrery " ORRERY_VERSION), true;
    if (o->action == VERB_NEW) return verb_new(o, err);
    if (o->action == VERB_EDIT) return verb_edit(o, err);
    if (o->action == VERB_LIST && !o->production) return list_productions(o, err);

    project *p = open_production(o, err);
    if (!p) return false;
    bool ok = verbs[o->action](p, o, err);
    project_close(p);
    return ok;
}

// An installed bin/orrery has its files in share/orrery, under whatever prefix.
static void find_installed_data(arena *memory) {
    const char *program = path_real(memory, "/proc/self/exe");
    if (!program) return;
    const char *root =
        path_real(memory, path_join(memory, path_folder(memory, program), "../share/orrery"));
    if (root)
        orrery_data = (data_folders){root, path_join(memory, root, "shaders"),
                                     path_join(memory, root, "productions")};
}

int main(int argc, char **argv) {
    arena memory = {0};
    find_installed_data(&memory);
    options o;
    error err = {0};
    int status = STATUS_OK;
    if (!options_parse(&memory, argc, argv, &o, &err)) {
        error_append(&err, "\nSee orrery --help.");
        status = STATUS_USAGE;
    } else if (!run(&o, &err)) {
        status = STATUS_FAULT;
    } else if (fflush(stdout) != 0 || ferror(stdout)) {
        error_write(&err, (place){0}, "cannot write the result to standard output");
        status = STATUS_FAULT;
    }
    if (status != STATUS_OK) fprintf(stderr, "%s\n", err.text);
    arena_free(&memory);
    return status;
}
