// A production's shaders as a release carries them. tool/pack/minify.h writes these bytes:
//
//   lists   For each shader its pieces, as 16-bit numbers with the high byte first, then LIST_END.
//           After the last shader comes a second LIST_END.
//   pieces  Text, each ending in a zero.
#pragma once

#include <stdint.h>

// In a list. Any greater number is a piece that was met before, counted from PACKED_OLD_PIECE.
enum { PACKED_LIST_END, PACKED_NEW_PIECE, PACKED_OLD_PIECE };

// Writes a shader and its terminator. `out` must have room for the longest.
void packed_shader_text(const uint8_t *packed, int index, char *out);
