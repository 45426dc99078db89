// A temporary folder for compilers to work in, which is gone afterwards even if the user
// interrupts. While it is open, Ctrl-C and TERM end no more than the program that is running in it.
// Nothing else will then start, and closing lets the signal through.
#pragma once

#include "load/command.h"
#include <signal.h>

typedef struct {
    arena *memory;
    char *folder; // It can hold files, but no folders.
    sigset_t signals_before;
} workshop;

bool workshop_open(workshop *w, arena *memory, error *err);
void workshop_close(workshop *w);

const char *workshop_file(const workshop *w, const char *name);

// Runs a program there and waits for it. Its own temporary files go there too.
bool workshop_run(const workshop *w, command *run, error *err);

// Compilers, as many at once as there are processors. Shows its progress.
typedef LIST(command) command_list;
bool workshop_run_all(const workshop *w, const command_list *jobs, error *err);
