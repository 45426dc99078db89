// Music that is neither a score nor C travels as Ogg Vorbis, and stb decodes it.
#pragma once

#include <stdint.h>

typedef struct stb_vorbis vorbis;

vorbis *vorbis_open(const void *bytes, int size);
void vorbis_read(vorbis *file, int16_t *stereo, int frames); // Past the end it writes nothing.
