// The scenes and songs in C that are compiled into the tool. The build writes the table.
#pragma once

typedef struct {
    const char *production, *name; // The name is the one in its source.
    const void *address;
} bundled_symbol;

extern const bundled_symbol bundled_symbols[]; // Ends with `{0}`.
