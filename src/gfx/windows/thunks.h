// A release calls OpenGL's functions by name, but Windows exports only the oldest. So each is a
// jump through a pointer, and the linker keeps just those that are called.
#pragma once

typedef void (*gl_function)(void);

void gl_thunks_fill(gl_function (*find)(const char *name)); // Once there is a context.
