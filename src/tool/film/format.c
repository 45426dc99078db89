#include "tool/film/format.h"

#include "load/file.h"
#include "load/folders.h"
#include <stdlib.h>
#include <string.h>

// What yuv.c makes.
#define AS_BT709                                                                                   \
    "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv "                   \
    "-chroma_sample_location left "

// Mode 3 gives more bits to dark, smooth parts, where they keep the grain that hides banding.
#define H264 "libx264", AS_BT709 "-preset veryfast -crf 16 -aq-mode 3 -forced-idr 1"
#define VP9 "libvpx-vp9", AS_BT709 "-crf 22 -b:v 0 -cpu-used 5 -row-mt 1"
#define AAC "aac", "-b:a 320k -movflags +faststart"

const film_format *film_format_of(const char *path) {
    static const film_format formats[] = {
        {".mp4", FILM_VIDEO, "mp4", H264, AAC},
        {".mov", FILM_VIDEO, "mp4", H264, AAC},
        {".mkv", FILM_VIDEO, "mp4", H264, "flac", ""},
        {".webm", FILM_VIDEO, "mp4", VP9, "libopus", "-b:a 192k -chroma_sample_location left"},
        // Its pieces are lossless, since one palette must be chosen for them all.
        {".gif", FILM_GIF, "mov", "utvideo", "-vf vflip,format=gbrp", NULL, ""},
        {".png", FILM_STILLS, "png", NULL, "", NULL, ""},
    };
    for (int i = 0; i < COUNT_OF(formats); i++)
        if (path_has_extension(path, formats[i].extension)) return &formats[i];
    return NULL;
}

numbered_name numbered_name_of(const char *path) {
    for (const char *at = strchr(path_name(path), '%'); at; at = strchr(at + 1, '%')) {
        size_t digits = strspn(at + 1, "0123456789");
        int start = (int)(at - path);
        if (digits <= 2 && at[1 + digits] == 'd')
            return (numbered_name){start, start + (int)digits + 2, (int)strtol(at + 1, NULL, 10)};
    }
    return (numbered_name){0};
}
