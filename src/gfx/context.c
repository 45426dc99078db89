// The context: its OpenGL functions, its table of resources and its first fault.
#include "gfx/api.h"

#include <assert.h>
#include <stdlib.h>

static gl_api look_up(gfx_lookup lookup) {
#define GL_LOOK_UP(name, upper) (PFNGL##upper##PROC) lookup("gl" #name),
    return (gl_api){GL_FUNCTIONS(GL_LOOK_UP)};
}

gfx_context *gfx_create(gfx_lookup lookup, error *err) {
    gfx_context *gfx = calloc(1, sizeof *gfx);
    assert(gfx);
    if (ON_DESKTOP_TOOL) gfx->gl = look_up(lookup);
    if (!api_begin(gfx, err)) {
        free(gfx);
        return NULL;
    }
    const gl_api *gl = gl_of(gfx);
    if (HAS(TOOL)) gl->GetIntegerv(GL_MAX_TEXTURE_SIZE, &gfx->largest_texture);
    gl->GenVertexArrays(1, &gfx->no_vertices);
    gl->GenBuffers(1, &gfx->quad_indices);
    gl->PixelStorei(GL_UNPACK_ALIGNMENT, 1);
    gl->PixelStorei(GL_PACK_ALIGNMENT, 1);
    gl->Disable(GL_DITHER);
    return gfx;
}

void gfx_destroy(gfx_context *gfx) {
    if (!gfx) return;
    for (int i = 0; i < MAX_RESOURCES; i++) resource_free(gfx, &gfx->resources[i]);
    api_end(gfx);
    gl_of(gfx)->DeleteVertexArrays(1, &gfx->no_vertices);
    gl_of(gfx)->DeleteBuffers(1, &gfx->quad_indices);
    for (int i = 0; i < COUNT_OF(gfx->samplers); i++)
        gl_of(gfx)->DeleteSamplers(2, gfx->samplers[i]);
    free(gfx);
}

const char *gfx_renderer(const gfx_context *gfx) {
    return (const char *)gl_of(gfx)->GetString(GL_RENDERER);
}

const char *gfx_driver_version(const gfx_context *gfx) {
    return (const char *)gl_of(gfx)->GetString(GL_VERSION);
}

void gfx_set_purpose(gfx_context *gfx, gfx_purpose purpose) {
    if (HAS(TOOL)) gfx->purpose = purpose;
}

void gfx_observe(gfx_context *gfx, gfx_observer observer, void *user) {
    gfx->observer = observer;
    gfx->observer_user = user;
}

void gfx_fail(gfx_context *gfx, gfx_label label, const char *what, const char *name) {
    if (!HAS(TOOL) || gfx_failed(gfx)) return;
    error_write(&gfx->fault, (place){gfx_label_text(label), 0}, "%s", what);
    if (name) error_append(&gfx->fault, " \"%s\"", name);
}

bool gfx_is_sound(gfx_context *gfx) {
    GLenum code = ON_WEBGL ? GL_NO_ERROR : gl_of(gfx)->GetError(); // A page would stall.
    if (gfx_failed(gfx)) return false;
    if (code == GL_OUT_OF_MEMORY)
        return FAIL(&gfx->fault, "the graphics driver ran out of memory; try a smaller size");
    return code == GL_NO_ERROR || !HAS(TOOL) ||
           FAIL(&gfx->fault, "the graphics driver reported error 0x%04x", code);
}

bool gfx_check(gfx_context *gfx, error *err) {
    if (gfx_is_sound(gfx)) return true;
    if (HAS(TOOL)) *err = gfx->fault;
    gfx->fault.text[0] = '\0';
    return false;
}

resource *resource_create(gfx_context *gfx, resource_kind kind, gfx_label label) {
    for (uint32_t slot = 0; slot < MAX_RESOURCES && !gfx_failed(gfx); slot++) {
        resource *item = &gfx->resources[slot];
        if (item->kind != KIND_FREE) continue;
        uint32_t uses = HAS(TOOL) ? item->id / MAX_RESOURCES % 0xFFFFFU + 1 : 1;
        *item = (resource){.kind = kind,
                           .id = uses * MAX_RESOURCES + slot,
                           .serial = ++gfx->made,
                           .owner = gfx->owner,
                           .label = label};
        return item;
    }
    gfx_fail(gfx, label, "the limit of 4096 textures, meshes and programs is reached", NULL);
    return NULL;
}

const resource *resource_find(const gfx_context *gfx, uint32_t id, resource_kind kind) {
    if (!id) return NULL;
    const resource *item = &gfx->resources[id % MAX_RESOURCES];
    assert(item->id == id && item->kind == kind && "a stale handle");
    return item;
}

void resource_free(gfx_context *gfx, resource *item) {
    const gl_api *gl = gl_of(gfx);
    switch (item->kind) {
    case KIND_FREE: break;
    case KIND_TEXTURE: api_texture_delete(gfx, item); break;
    case KIND_BUFFER: api_buffer_delete(gfx, item); break;
    case KIND_MESH:
        if (!USES(SOLIDS)) break;
        gl->DeleteVertexArrays(1, &item->name);
        gl->DeleteBuffers(2, item->mesh.buffers);
        break;
    case KIND_PROGRAM:
        gl->DeleteProgram(item->name);
        arena_free(&item->program.memory);
        break;
    }
    item->kind = KIND_FREE;
}

const void *gfx_owner_set(gfx_context *gfx, const void *owner) {
    const void *last = gfx->owner;
    gfx->owner = owner;
    return last;
}

void gfx_owner_free(gfx_context *gfx, const void *owner) {
    for (int i = 0; i < MAX_RESOURCES; i++)
        if (gfx->resources[i].owner == owner) resource_free(gfx, &gfx->resources[i]);
}
