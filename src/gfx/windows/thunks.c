#include "gfx/windows/thunks.h"

#include "gfx/gl.h"
#include <string.h>

// Each has a section to itself. The linker sorts those by name, between the two marks.
#define SECTION(suffix, symbol) ".section .text$gl" suffix ",\"xr0\"; .globl " symbol ";" symbol ":"
#define THUNK(name, upper)                                                                         \
    __asm__(".lcomm to_" #name ", 8;" SECTION(                                                     \
        "_" #name, "gl" #name) "jmp *to_" #name "(%rip); .asciz \"gl" #name "\"; .text");

GL_FUNCTIONS(THUNK)
__asm__(SECTION("", "first_thunk") ";" SECTION("z", "thunks_end") "ret; .text");

typedef struct __attribute__((packed)) {
    uint16_t jump;
    int32_t pointer; // From the end of the instruction.
    char name[];
} thunk;

extern char first_thunk[], thunks_end[];

void gl_thunks_fill(gl_function (*find)(const char *name)) {
    for (char *next = first_thunk; next < thunks_end; next += strlen(next) + 1) {
        thunk *one = (thunk *)next;
        next = one->name;
        *(gl_function *)(next + one->pointer) = find(next);
    }
}
