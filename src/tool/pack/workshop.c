#include "tool/pack/workshop.h"

#include "tool/progress.h"
#include <orrery/maths.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const int interruptions[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

bool workshop_open(workshop *w, arena *memory, error *err) {
    const char *temporary = command_temporary_folder();
    *w = (workshop){memory, .folder = arena_format(memory, "%s/orrery-pack-XXXXXX", temporary)};

    sigset_t held;
    sigemptyset(&held);
    for (int i = 0; i < COUNT_OF(interruptions); i++) {
        struct sigaction action;
        sigaction(interruptions[i], NULL, &action);
        if (action.sa_handler != SIG_IGN) sigaddset(&held, interruptions[i]); // As under nohup.
    }
    pthread_sigmask(SIG_BLOCK, &held, &w->signals_before);
    if (mkdtemp(w->folder)) return true;
    pthread_sigmask(SIG_SETMASK, &w->signals_before, NULL);
    return FAIL(err, "there is nowhere to compile; make %s writable", temporary);
}

void workshop_close(workshop *w) {
    name_list files = folder_tree(w->memory, w->folder);
    for (int i = 0; i < files.count; i++) remove(files.items[i]);
    rmdir(w->folder);
    pthread_sigmask(SIG_SETMASK, &w->signals_before, NULL);
}

const char *workshop_file(const workshop *w, const char *name) {
    return path_join(w->memory, w->folder, name);
}

static bool start(const workshop *w, command *run, error *err) {
    sigset_t waiting;
    sigpending(&waiting);
    for (int i = 0; i < COUNT_OF(interruptions); i++)
        if (sigismember(&waiting, interruptions[i])) return FAIL(err, "interrupted");
    run->variable = arena_format(w->memory, "TMPDIR=%s", w->folder);
    return command_start(run, w->folder, err);
}

bool workshop_run(const workshop *w, command *run, error *err) {
    return start(w, run, err) && command_finish(run, err);
}

bool workshop_run_all(const workshop *w, const command_list *jobs, error *err) {
    int at_once = max_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1), started = 0;
    progress_meter meter = progress_begin("Compiling", NULL, jobs->count);
    error later; // Once one has failed, the rest are only waited for.
    bool ok = true;
    for (int finished = 0; finished < (ok ? jobs->count : started); finished++) {
        while (ok && started < min_int(finished + at_once, jobs->count))
            started += ok = start(w, &jobs->items[started], err);
        if (finished < started) ok &= command_finish(&jobs->items[finished], ok ? err : &later);
        progress_tell(&meter, finished + 1);
    }
    progress_end(&meter);
    return ok;
}
