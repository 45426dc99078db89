// Textures that are lent for part of a frame, and kept for the next one.
#pragma once

#include <orrery/gfx.h>

typedef struct {
    gfx_texture texture;
    int loan; // Counts from 1, in order of borrowing. Zero while the texture is free.
} pooled_texture;

// A zeroed pool is empty and ready.
typedef struct {
    arena memory;
    LIST(pooled_texture) textures;
    int loans;
} texture_pool;

gfx_texture texture_pool_borrow(texture_pool *pool, gfx_context *gfx, const gfx_texture_desc *desc);

// Takes back everything that was borrowed since `loans` had this value.
void texture_pool_return_since(texture_pool *pool, int loans);

void texture_pool_wipe(const texture_pool *pool, gfx_context *gfx); // Clears all but volumes.
void texture_pool_free(texture_pool *pool, gfx_context *gfx);
