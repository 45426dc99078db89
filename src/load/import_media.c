// The pictures, cubes and volumes that an import reads.
#include "load/import_parts.h"

#include "load/image.h"
#include "load/stand_in.h"
#include <xxhash.h>

enum { MOST_MEDIA_BYTES = 512 * MEBIBYTE, MOST_MEDIA = 64, CUBE_FACES = 6 };
enum { VOLUME_HEAD_BYTES = 20, LONGEST_VOLUME_SIDE = 256 };

bool import_find_file(import *in, name_list files, const char **path, error *err) {
    const char *homes[] = {path_folder(in->memory, in->path), "."};
    *path = NULL;
    for (int i = 0; i < COUNT_OF(homes) * files.count; i++) {
        const char *name =
            path_join(in->memory, homes[i / files.count], files.items[i % files.count]);
        if (!file_exists(path_join(in->memory, in->folder, name))) continue;
        *path = folder_file(in->memory, in->folder, name, "the input", (place){in->file, 0}, err);
        if (*path) *LIST_PUSH(in->memory, in->inputs) = *path;
        return *path != NULL;
    }
    return true;
}

bool import_want_own_music(import *in, error *err) {
    static const char *const extensions[] = {"ogg", "mp3", "flac", "wav"};
    const char *name = path_name(in->path);
    name_list files = {0};
    for (int i = 0; i < COUNT_OF(extensions); i++)
        *LIST_PUSH(in->memory, files) =
            arena_format(in->memory, "%.*s.%s", (int)strcspn(name, "."), name, extensions[i]);
    in->music_named = files.items[0];
    return import_find_file(in, files, &in->music_file, err);
}

static size_t bytes_of(const gfx_texture_desc *media) {
    size_t depth = media->cube ? CUBE_FACES : (size_t)max_int(media->layers, 1);
    return 4 * (size_t)media->width * (size_t)media->height * depth;
}

static bool has_room(const import *in, const pass_graph *graph, size_t bytes, error *err) {
    return (in->media_bytes + bytes <= MOST_MEDIA_BYTES && graph->media.count < MOST_MEDIA) ||
           FAIL_AT(err, ((place){in->file, 0}),
                   "its pictures are over the limit of %d, or of %d MiB; use fewer or smaller ones",
                   MOST_MEDIA, MOST_MEDIA_BYTES / MEBIBYTE);
}

static void copy_rows(uint8_t *to, const param_image *from, bool top_first) {
    size_t row = 4 * (size_t)from->width;
    for (int y = 0; y < from->height; y++)
        memcpy(to + row * (size_t)y,
               from->rgba + row * (size_t)(top_first ? from->height - 1 - y : y), row);
}

// Shadertoy keeps a cube as x.png, x_1.png and so on to x_5.png. One that is missing repeats the
// first.
static bool read_face(import *in, arena *scratch, const char *first, int face, param_image *image,
                      error *err) {
    const char *dot = strrchr(path_name(first), '.');
    int stem = dot ? (int)(dot - first) : (int)strlen(first);
    const char *path = arena_format(scratch, "%.*s_%d%s", stem, first, face, first + stem);
    place at = {path, 0};
    int side = image->width;
    if (!file_exists(path)) return true;
    if (!path_is_inside(scratch, path, in->folder))
        return FAIL_AT(err, at, "this is outside the production's folder; copy it in");
    *LIST_PUSH(in->memory, in->inputs) = arena_format(in->memory, "%s", path);
    return image_read(scratch, path, image, err) &&
           ((image->width == side && image->height == side) ||
            FAIL_AT(err, at, "a cube's faces must match; make this one %dx%d", side, side));
}

static bool read_pictures(import *in, arena *scratch, const pass_graph *graph, const char *path,
                          bool top_first, gfx_texture_desc *media, error *err) {
    param_image first;
    if (!image_read(scratch, path, &first, err)) return false;
    if (media->cube && first.width != first.height)
        return FAIL_AT(err, ((place){path, 0}), "this is a face of a cube; make it square");
    media->width = first.width;
    media->height = first.height;
    if (!has_room(in, graph, bytes_of(media), err)) return false;
    uint8_t *pixels = arena_alloc(in->memory, bytes_of(media));
    for (int face = 0; face < (media->cube ? CUBE_FACES : 1); face++) {
        param_image image = first;
        if (face && !read_face(in, scratch, path, face, &image, err)) return false;
        copy_rows(pixels + bytes_of(media) / CUBE_FACES * (size_t)face, &image, top_first);
    }
    media->pixels = pixels;
    return true;
}

// Shadertoy's .bin: a signature and three sizes of 32 bits each, a byte that counts the channels,
// three more of layout and format, and then the voxels.
static bool read_volume(import *in, arena *scratch, const char *path, gfx_texture_desc *media,
                        error *err) {
    file_bytes file;
    if (!file_read(scratch, path, MOST_MEDIA_BYTES / 4, &file, err)) return false;
    uint8_t head[VOLUME_HEAD_BYTES] = {0};
    if (file.size >= sizeof head) memcpy(head, file.bytes, sizeof head);
    int *sides[] = {&media->width, &media->height, &media->layers};
    size_t channels = head[16], voxels = 1;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const uint8_t *number = head + 4 + 4 * i;
        *sides[i] = number[2] || number[3] ? 0 : number[0] | number[1] << 8;
        voxels *= *sides[i] <= LONGEST_VOLUME_SIDE ? (size_t)*sides[i] : 0;
    }
    if (!voxels || channels < 1 || channels > 4 || file.size != sizeof head + voxels * channels)
        return FAIL_AT(
            err, ((place){path, 0}),
            "this is not a Shadertoy volume of bytes, at most %d a side; replace or remove it",
            LONGEST_VOLUME_SIDE);
    uint8_t *pixels = arena_alloc(in->memory, 4 * voxels);
    for (size_t i = 0; i < voxels; i++) {
        pixels[4 * i + 3] = 255;
        memcpy(pixels + 4 * i, file.bytes + sizeof head + channels * i, channels);
    }
    media->pixels = pixels;
    return true;
}

int import_add_media(import *in, pass_graph *graph, const media_request *wanted, error *err) {
    // The label holds all that was asked for, so that each is loaded once.
    gfx_texture_desc media = {.label = arena_format(in->memory, "%s (%d%d%d%d)", wanted->name,
                                                    wanted->kind, wanted->top_first, wanted->srgb,
                                                    wanted->mipmaps),
                              .cube = wanted->kind == MEDIA_CUBE,
                              .layers = wanted->kind == MEDIA_VOLUME,
                              .format = wanted->srgb ? GFX_SRGBA8 : GFX_RGBA8,
                              .mipmaps = wanted->mipmaps};
    for (int i = 0; i < graph->media.count; i++)
        if (strcmp(graph->media.items[i].label, media.label) == 0) return i;

    arena scratch = {0};
    const char *path = NULL;
    bool ok = has_room(in, graph, 0, err) && import_find_file(in, wanted->files, &path, err);
    if (ok && path) {
        ok = media.layers
                 ? read_volume(in, &scratch, path, &media, err)
                 : read_pictures(in, &scratch, graph, path, wanted->top_first, &media, err);
    } else if (ok) {
        const char *look = stand_in_make(in->memory, wanted->name, wanted->top_first, &media);
        *LIST_PUSH(in->memory, in->notices) =
            arena_format(in->memory, "%s lacks %s, so %s stands in; put %s beside it to use that",
                         in->file, wanted->name, look, wanted->files.items[0]);
    }
    arena_free(&scratch);
    if (!ok) return -1;
    graph->fingerprint = XXH3_64bits_withSeed(media.label, strlen(media.label), graph->fingerprint);
    graph->fingerprint = XXH3_64bits_withSeed(media.pixels, bytes_of(&media),
                                              graph->fingerprint + (uint64_t)media.width);
    in->media_bytes += bytes_of(&media);
    *LIST_PUSH(in->memory, graph->media) = media;
    return graph->media.count - 1;
}
