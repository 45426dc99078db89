// Seeded bytes of every sort that an executable holds, and a way to squeeze a file.
#pragma once

#include "check.h"
#include "load/file.h"
#include "tool/pack/squeeze.h"

typedef enum { NOISE, ONE_BYTE, FLOATS, SHADER, INSTRUCTIONS, ECHO, PAYLOAD_SORTS } payload_sort;

// Fills `bytes` from `from` to `to`. An ECHO repeats what came before.
void payload_fill(uint8_t *bytes, size_t from, size_t to, payload_sort sort, uint32_t seed);

// Stretches of many sorts and lengths.
file_bytes payload_mixed(test *t, uint32_t seed);

file_bytes payload_read(test *t, const char *path);

// Writes the result to `path`, ready to run.
squeezed payload_squeeze(test *t, file_bytes executable, const char *path);
