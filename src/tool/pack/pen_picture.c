// A picture goes as its pixels, for the compressor to model, or else as the files that it came
// from.
#include "tool/pack/pen.h"

#include "load/file.h"
#include "load/image.h"
#include "tool/pack/squeeze.h"
#include <string.h>

enum { PNG_DECODER_BYTES = 4500, JPEG_DECODER_BYTES = 6000 }; // Compressed.
enum { MOST_PIXEL_BYTES = MEBIBYTE };                         // More would delay the start.
enum { MOST_FILE_BYTES = 128 * MEBIBYTE, MOST_FACES = 6 };

typedef struct {
    file_bytes file;
    unsigned decoder; // Of base/details.h.
    bool bottom_first;
} original;

static bool same_rows(const param_image *image, const uint8_t *rgba, bool bottom_first) {
    size_t row = 4 * (size_t)image->width;
    for (int y = 0; y < image->height; y++)
        if (memcmp(image->rgba + row * (size_t)(bottom_first ? y : image->height - 1 - y),
                   rgba + row * (size_t)y, row) != 0)
            return false;
    return true;
}

// True if the file is a PNG or a JPEG of exactly this face, either way up.
static bool is_original(arena *memory, const char *path, param_image face, original *found) {
    arena scratch = {0};
    error ignored;
    param_image image;
    bool same = image_read(&scratch, path, &image, &ignored) && image.width == face.width &&
                image.height == face.height;
    found->bottom_first = same && same_rows(&image, face.rgba, true);
    same = same && (found->bottom_first || same_rows(&image, face.rgba, false));
    arena_free(&scratch);
    if (!same || !file_read(memory, path, MOST_FILE_BYTES, &found->file, &ignored)) return false;
    found->decoder = memcmp(found->file.bytes, "\x89PNG", 4) == 0    ? DETAIL_PNG
                     : memcmp(found->file.bytes, "\xFF\xD8", 2) == 0 ? DETAIL_JPEG
                                                                     : 0;
    return found->decoder != 0;
}

void pen_picture(data_pen *pen, param_image first, int faces, name_list files) {
    size_t face_bytes = 4 * (size_t)first.width * (size_t)first.height;
    size_t pixel_bytes = face_bytes * (size_t)faces, cost = 0;
    original originals[MOST_FACES];
    unsigned decoders = 0;
    bool as_files = pen->takes_originals && faces <= MOST_FACES;
    for (int i = 0; i < faces && as_files; i++) {
        param_image face = {first.width, first.height, first.rgba + face_bytes * (size_t)i};
        as_files = false;
        for (int k = 0; k < files.count && !as_files; k++)
            as_files = is_original(pen->memory, files.items[k], face, &originals[i]);
        if (as_files) cost += originals[i].file.size, decoders |= originals[i].decoder;
    }
    if (decoders & ~pen->details & DETAIL_PNG) cost += PNG_DECODER_BYTES;
    if (decoders & ~pen->details & DETAIL_JPEG) cost += JPEG_DECODER_BYTES;
    as_files = as_files &&
               (pixel_bytes > MOST_PIXEL_BYTES || cost < squeeze_estimate(first.rgba, pixel_bytes));

    pen_bytes(pen, first.rgba, as_files ? 0 : pixel_bytes);
    for (int i = 0; i < faces && as_files; i++) {
        pen_number(pen, originals[i].bottom_first);
        pen_bytes(pen, originals[i].file.bytes, originals[i].file.size);
        pen->details |= originals[i].decoder;
    }
}
