#include "release/picture.h"

#include "platform/release/system.h"
#include <string.h>

#ifdef ORRERY_PNG
#define STBI_ONLY_PNG
#endif
#ifdef ORRERY_JPEG
#define STBI_ONLY_JPEG
#endif
#define STBI_NO_FAILURE_STRINGS
#define STBI_NO_LINEAR
#define STBI_NO_SIMD // Which gives the same pixels.
#define STBI_NO_STDIO
#define STBI_NO_THREAD_LOCALS
#ifndef __clang_analyzer__ // It has no business inside stb.
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb/stb_image.h>

const uint8_t *picture_read(data_cursor *data, int faces) {
    uint8_t *rgba = NULL;
    for (int face = 0, size = 0, width = 0, height = 0; face < faces; face++) {
        stbi_set_flip_vertically_on_load(data_int(data));
        const stbi_uc *file = data_bytes(data, &size);
        stbi_uc *pixels = stbi_load_from_memory(file, size, &width, &height, NULL, 4);
        if (!pixels) system_exit("This demo ran out of memory.");
        size_t bytes = 4 * (size_t)width * (size_t)height;
        if (!rgba) rgba = arena_alloc(&data->memory, bytes * (size_t)faces);
        memcpy(rgba + bytes * (size_t)face, pixels, bytes);
        stbi_image_free(pixels);
    }
    return rgba;
}
