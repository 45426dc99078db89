#include "tool/picture.h"

#include "tool/output.h"
#include <orrery/font.h>
#include <stb_image_write.h>
#include <string.h>

picture picture_filled(arena *memory, int width, int height, uint8_t grey) {
    size_t size = 3 * (size_t)width * (size_t)height;
    return (picture){width, height, memset(arena_alloc(memory, size), grey, size)};
}

picture picture_from_gl(arena *memory, const uint8_t *rgba, int width, int height) {
    picture shot = picture_filled(memory, width, height, 0);
    for (int y = height - 1; y >= 0; y--)
        for (int x = 0; x < width; x++, rgba += 4) memcpy(picture_pixel(&shot, x, y), rgba, 3);
    return shot;
}

void picture_paste(picture *whole, const picture *piece, int left, int top) {
    for (int y = 0; y < piece->height; y++)
        memcpy(picture_pixel(whole, left, top + y), picture_pixel(piece, 0, y),
               3 * (size_t)piece->width);
}

void picture_label(picture *whole, const char *text, int left, int top, int right, int scale,
                   uint8_t grey) {
    int size = FONT_SIZE * scale;
    for (; *text && left + size <= right; text++, left += size)
        for (int y = 0; y < size; y++)
            for (int x = 0; x < size; x++)
                if (font_pixel(*text, x / scale, y / scale))
                    memset(picture_pixel(whole, left + x, top + y), grey, 3);
}

static void keep_bytes(void *user, void *bytes, int size) {
    picture_file *file = user;
    for (int i = 0; i < size; i++) *LIST_PUSH(file->memory, file->bytes) = ((uint8_t *)bytes)[i];
}

picture_file picture_encode(arena *memory, const picture *shot, int quality) {
    picture_file file = {.memory = memory};
    if (quality == PICTURE_AS_PNG)
        stbi_write_png_to_func(keep_bytes, &file, shot->width, shot->height, 3, shot->rgb, 0);
    else
        stbi_write_jpg_to_func(keep_bytes, &file, shot->width, shot->height, 3, shot->rgb, quality);
    return file;
}

static void write_bytes(void *stream, void *bytes, int size) {
    fwrite(bytes, 1, (size_t)size, stream);
}

bool picture_encode_png(const picture *shot, FILE *stream) {
    return stbi_write_png_to_func(write_bytes, stream, shot->width, shot->height, 3, shot->rgb,
                                  0) &&
           !ferror(stream);
}

bool picture_write_png(const picture *shot, const char *path, error *err) {
    output_file file;
    return output_begin(&file, path, err) &&
           output_finish(&file, picture_encode_png(shot, file.stream), err);
}
