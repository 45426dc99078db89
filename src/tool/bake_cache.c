#include "tool/bake_cache.h"

#include "load/cache.h"
#include "platform/platform.h"
#include "tool/output.h"
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xxhash.h>

// Keep a bake only if drawing it is well slower than reading it would be. On a GPU few are.
#define LEAST_SECONDS 0.02
#define SECONDS_PER_BYTE 2e-9

typedef struct {
    uint64_t key, checksum; // The textures follow.
} file_head;

typedef struct {
    bake_store store;
    arena *memory;
    gfx_context *gfx;
    const char *folder;
    uint64_t title, machine;

    // Of the bake being made.
    const char *path;
    uint64_t key;
    double started_at;
    file_head *found;
    size_t found_size;
} bake_cache;

static uint64_t hash_text(const char *text, uint64_t seed) {
    return XXH3_64bits_withSeed(text, text ? strlen(text) : 0, seed);
}

static uint64_t hash_module(const module *baked, const param_value *values, uint64_t key) {
    Dl_info code; // A library of C that was compiled at load is named by its contents.
    if (dladdr(baked->source.native, &code)) key = hash_text(path_name(code.dli_fname), key);
    for (int i = 0; i < 2 * baked->programs.count; i++)
        key = hash_text(baked->programs.items[i / 2].shaders[i % 2]->text, key);
    for (int i = 0; i < baked->params.count; i++) {
        const param_image *image = values[i].image;
        key = XXH3_64bits_withSeed(values[i].numbers, sizeof values[i].numbers, key);
        key = hash_text(values[i].text, key);
        if (image)
            key =
                XXH3_64bits_withSeed(image->rgba, 4 * (size_t)image->width * (size_t)image->height,
                                     key + (uint64_t)image->width);
    }
    for (int i = 0; i < baked->parts.count; i++)
        key = hash_module(baked->parts.items[i], baked->parts.items[i]->initial, key);
    return key;
}

static bool find_file(bake_cache *cache) {
    int file = open(cache->path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return false;
    off_t size = lseek(file, 0, SEEK_END);
    file_head *head = size >= (off_t)sizeof *head
                          ? mmap(NULL, (size_t)size, PROT_READ, MAP_PRIVATE, file, 0)
                          : MAP_FAILED;
    close(file);
    if (head == MAP_FAILED) return false;
    if (head->key != cache->key ||
        head->checksum != XXH3_64bits(head + 1, (size_t)size - sizeof *head)) {
        munmap(head, (size_t)size);
        return false;
    }
    cache->found = head;
    cache->found_size = (size_t)size;
    return true;
}

static bool before_bake(void *user, const module *baked, const param_value *values, int ordinal) {
    bake_cache *cache = user;
    uint64_t slot = hash_text(baked->source.name, cache->title + (uint64_t)ordinal);
    cache->path = arena_format(cache->memory, "%s/%016" PRIx64 ".bake", cache->folder, slot);
    cache->key = hash_module(baked, values, cache->machine);
    cache->found = NULL;
    if (find_file(cache)) return true;
    gfx_finish(cache->gfx);
    cache->started_at = platform_seconds();
    return false;
}

// Quitting while loading may cut a file short. If another process is still writing one of these,
// it merely keeps nothing this time.
static void remove_unfinished(arena *scratch, const char *folder) {
    DIR *files = opendir(folder);
    for (const struct dirent *entry; files && (entry = readdir(files)) != NULL;)
        if (fnmatch(OUTPUT_UNFINISHED_NAMES, entry->d_name, 0) == 0)
            remove(path_join(scratch, folder, entry->d_name));
    if (files) closedir(files);
}

static void save(const bake_cache *cache, const void *bake, size_t size) {
    platform_release_memory();
    arena scratch = {0};
    file_head *head = arena_alloc(&scratch, sizeof *head + size);
    gfx_snapshot_take(cache->gfx, bake, head + 1);
    *head = (file_head){cache->key, XXH3_64bits(head + 1, size)};
    cache_make_folder(cache->folder);
    remove_unfinished(&scratch, cache->folder);
    output_write(cache->path, head, sizeof *head + size, &(error){0});
    arena_free(&scratch);
}

static void after_bake(void *user, const void *bake) {
    bake_cache *cache = user;
    size_t size = gfx_snapshot_size(cache->gfx, bake);
    if (cache->found) {
        if (cache->found_size == sizeof(file_head) + size)
            gfx_snapshot_restore(cache->gfx, bake, cache->found + 1);
        else
            gfx_fail(cache->gfx, cache->path, "this is not the bake that it claims; delete it",
                     NULL);
        munmap(cache->found, cache->found_size);
        return;
    }
    gfx_finish(cache->gfx);
    double seconds = platform_seconds() - cache->started_at;
    if (size && seconds > LEAST_SECONDS + SECONDS_PER_BYTE * (double)size &&
        gfx_is_sound(cache->gfx))
        save(cache, bake, size);
}

const bake_store *bake_cache_open(arena *memory, gfx_context *gfx, const char *title) {
    const char *folder = cache_folder(memory, "bakes");
    uint64_t machine = cache_program_identity(); // It stands for the C of the bundled bakes.
    if (!folder || !machine) return NULL;
    machine = hash_text(gfx_driver_version(gfx), hash_text(gfx_renderer(gfx), machine));

    bake_cache *cache = ARENA_NEW(memory, bake_cache, 1);
    *cache = (bake_cache){.store = {cache, before_bake, after_bake},
                          .memory = memory,
                          .gfx = gfx,
                          .folder = folder,
                          .title = hash_text(title, 0),
                          .machine = machine};
    return &cache->store;
}
