// Runs another program, never through a shell, and feeds it through a pipe.
#pragma once

#include "load/folders.h"
#include <sys/types.h>

// Fill in the first two fields and add the words, the program's name first.
typedef struct {
    arena *memory;
    const char *if_missing; // What the user should do then.
    name_list words;
    const char *variable; // Optional: NAME=VALUE, to set in its environment.
    pid_t id;
    int input, output, log; // The last two are files in memory, so a full disk cannot silence it.
    const char *said, *complained; // Its standard output and error, once it has finished.
} command;

void command_add(command *run, const char *format, ...)
    __attribute__((format(printf, 2, 3))); // Split at spaces.
void command_add_word(command *run, const char *word);

bool command_start(command *run, const char *folder, error *err); // `folder` may be NULL.
bool command_feed(command *run, const void *bytes, size_t size);  // If false, finishing says why.
void command_end_input(command *run);          // So that it can work before it is waited for.
bool command_finish(command *run, error *err); // False unless its status is 0.

// Where such programs may be given files to work on. It is absolute, since they run elsewhere.
const char *command_temporary_folder(void);
