#include "release/vorbis.h"

#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#include <stb/stb_vorbis.h>

vorbis *vorbis_open(const void *bytes, int size) {
    return stb_vorbis_open_memory(bytes, size, NULL, NULL);
}

void vorbis_read(vorbis *file, int16_t *stereo, int frames) {
    stb_vorbis_get_samples_short_interleaved(file, 2, stereo, 2 * frames);
}
