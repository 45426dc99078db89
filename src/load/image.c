#include "load/image.h"

#include "load/file.h"
#include <stb_image.h>

enum { MAX_FILE_BYTES = 128 * MEBIBYTE, LONGEST_SIDE = 8192 };

static bool decode(arena *memory, file_bytes file, place at, param_image *image, error *err) {
    int width = 0, height = 0;
    stbi_info_from_memory(file.bytes, (int)file.size, &width, &height, NULL);
    if (width > LONGEST_SIDE || height > LONGEST_SIDE)
        return FAIL_AT(err, at, "the picture is %dx%d; scale it to the limit of %d a side", width,
                       height, LONGEST_SIDE);
    stbi_set_flip_vertically_on_load_thread(1);
    stbi_uc *pixels = stbi_load_from_memory(file.bytes, (int)file.size, &width, &height, NULL, 4);
    if (!pixels)
        return FAIL_AT(err, at, "cannot read the picture (%s); save it as PNG or JPEG",
                       stbi_failure_reason());
    *image = (param_image){width, height,
                           arena_copy(memory, pixels, 4 * (size_t)width * (size_t)height)};
    stbi_image_free(pixels);
    return true;
}

bool image_read(arena *memory, const char *path, param_image *image, error *err) {
    arena scratch = {0};
    file_bytes file;
    bool ok = file_read(&scratch, path, MAX_FILE_BYTES, &file, err) &&
              decode(memory, file, (place){path, 0}, image, err);
    arena_free(&scratch);
    return ok;
}
