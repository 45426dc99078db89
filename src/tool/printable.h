// A production may be a stranger's, and its names and messages must not drive the terminal.
#pragma once

#include <orrery/arena.h>

// The text as valid UTF-8 on one line. Each byte of a control character, of a mark that reorders
// text or of a broken sequence is spelt out as \xNN.
const char *printable(arena *memory, const char *text);
