// Music that is neither a score nor C travels as Ogg Vorbis, and stb decodes it.
#pragma once

#include <orrery/arena.h>
#include <stdint.h>

typedef struct vorbis vorbis;

vorbis *vorbis_open(arena *memory, const void *bytes, int size);
void vorbis_read(vorbis *v, int16_t *stereo, int frames); // Into zeros, at MUSIC_RATE.
