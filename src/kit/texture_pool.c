#include "kit/texture_pool.h"

#include "gfx/host.h"

gfx_texture texture_pool_borrow(texture_pool *pool, gfx_context *gfx,
                                const gfx_texture_desc *desc) {
    pool->loans++;
    for (int i = 0; i < pool->textures.count; i++) {
        pooled_texture *pooled = &pool->textures.items[i];
        gfx_texture_desc shape = gfx_texture_info(gfx, pooled->texture);
        if (pooled->loan || !gfx_same_shape(&shape, desc)) continue;
        pooled->loan = pool->loans;
        return pooled->texture;
    }
    const void *owner = gfx_owner_set(gfx, pool);
    gfx_texture texture = gfx_texture_create(gfx, desc);
    gfx_owner_set(gfx, owner);
    if (texture.id)
        *LIST_PUSH(&pool->memory, pool->textures) = (pooled_texture){texture, pool->loans};
    return texture;
}

void texture_pool_return_since(texture_pool *pool, int loans) {
    for (int i = 0; i < pool->textures.count; i++)
        if (pool->textures.items[i].loan > loans) pool->textures.items[i].loan = 0;
    pool->loans = loans;
}

void texture_pool_wipe(const texture_pool *pool, gfx_context *gfx) {
    for (int i = 0; i < pool->textures.count; i++) {
        gfx_texture texture = pool->textures.items[i].texture;
        if (!gfx_texture_info(gfx, texture).layers) gfx_clear(gfx, texture);
    }
}

void texture_pool_free(texture_pool *pool, gfx_context *gfx) {
    gfx_owner_free(gfx, pool);
    arena_free(&pool->memory);
    *pool = (texture_pool){0};
}
