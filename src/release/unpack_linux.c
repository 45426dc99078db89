// Writes the executable to a file that is only in memory, and becomes it. See unpack_format.h.
#include "unpack_format.h"

UNPACK_LINKED const unpack_job unpack_data[];

// Linux's numbers on x86-64.
enum { PWRITE = 18, EXIT = 60, MEMFD_CREATE = 319, EXECVEAT = 322 };
enum { CLOSE_ON_EXEC = 1, EXECUTABLE = 0x10, EMPTY_PATH = 0x1000, CANNOT_RUN = 126 };

static long system_call(long a, long b, long c, long d, long e, long number) {
    register long fourth __asm__("r10") = d, fifth __asm__("r8") = e;
    __asm__ volatile("syscall"
                     : "+a"(number)
                     : "D"(a), "S"(b), "d"(c), "r"(fourth), "r"(fifth)
                     : "rcx", "r11", "memory");
    return number;
}

UNPACK_ENTRY static void load(const unpack_state *state) {
    const unpack_job *job = unpack_data;
    const unpack_piece *piece = (const unpack_piece *)(job + 1);
    // Kernels from 6.3 may insist on EXECUTABLE, and older ones refuse it.
    long file = system_call((long)"", CLOSE_ON_EXEC | EXECUTABLE, 0, 0, 0, MEMFD_CREATE);
    if (file < 0) file = system_call((long)"", CLOSE_ON_EXEC, 0, 0, 0, MEMFD_CREATE);

    const uint8_t *from = (const uint8_t *)(piece + job->pieces);
    for (uint32_t i = 0; i < job->pieces; i++) {
        if (i == job->first_stored) from = state->next;
        system_call(file, (long)from, piece[i].size, piece[i].to, 0, PWRITE);
        from += piece[i].size;
    }
    char **arguments = state->stack + 1, **environment = arguments + (long)*state->stack + 1;
    system_call(file, (long)"", (long)arguments, (long)environment, EMPTY_PATH, EXECVEAT);
    system_call(CANNOT_RUN, 0, 0, 0, 0, EXIT);
    __builtin_unreachable();
}
