// Meshes, and the draw call of a pass.
#include "gfx/api.h"

#include <stddef.h>

// OpenGL takes an offset into a bound buffer as a pointer.
static const void *offset_of_bytes(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}

static void upload(const gl_api *gl, GLenum binding, GLuint name, const void *data, size_t size,
                   GLenum usage) {
    gl->BindBuffer(binding, name);
    gl->BufferData(binding, (GLsizeiptr)size, data, usage);
}

gfx_mesh gfx_mesh_create(gfx_context *gfx, const gfx_mesh_desc *desc) {
    const gl_api *gl = gl_of(gfx);
    resource *item = resource_create(gfx, KIND_MESH, "mesh");
    if (!item) return (gfx_mesh){0};
    item->mesh.index_count = desc->index_count;
    gl->GenVertexArrays(1, &item->name);
    gl->BindVertexArray(item->name);
    gl->GenBuffers(2, item->mesh.buffers);
    upload(gl, GL_ARRAY_BUFFER, item->mesh.buffers[0], desc->vertices,
           sizeof(gfx_vertex) * (size_t)desc->vertex_count, GL_STATIC_DRAW);
    upload(gl, GL_ELEMENT_ARRAY_BUFFER, item->mesh.buffers[1], desc->indices,
           sizeof(uint32_t) * (size_t)desc->index_count, GL_STATIC_DRAW);

    const size_t offsets[] = {offsetof(gfx_vertex, position), offsetof(gfx_vertex, normal),
                              offsetof(gfx_vertex, material)};
    for (GLuint i = 0; i < 3; i++) {
        gl->EnableVertexAttribArray(i);
        gl->VertexAttribPointer(i, i < 2 ? 3 : 4, GL_FLOAT, GL_FALSE, sizeof(gfx_vertex),
                                offset_of_bytes(offsets[i]));
    }
    return (gfx_mesh){item->id};
}

// Indexed, a quad runs its vertex shader four times rather than six.
static void reserve_quads(gfx_context *gfx, int quads) {
    if (quads <= gfx->quad_capacity) return;
    static const uint32_t corners[6] = {0, 1, 2, 2, 1, 3};
    arena memory = {0};
    gfx->quad_capacity = max_int(quads, 2 * gfx->quad_capacity);
    uint32_t count = 6 * (uint32_t)gfx->quad_capacity;
    uint32_t *indices = ARENA_NEW(&memory, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) indices[i] = i / 6 * 4 + corners[i % 6];
    upload(gl_of(gfx), GL_ELEMENT_ARRAY_BUFFER, gfx->quad_indices, indices, sizeof *indices * count,
           GL_STATIC_DRAW);
    arena_free(&memory);
}

// A tiling renderer holds all the points of a draw at once, at some 250 bytes each.
static void draw_points(const gl_api *gl, int count, int instances) {
    enum { MOST_AT_ONCE = 200000 };
    for (int first = 0; first < count; first += MOST_AT_ONCE) {
        if (first > 0 && !ON_WEBGL) gl->Finish();
        gl->DrawArraysInstanced(GL_POINTS, first, min_int(count - first, MOST_AT_ONCE), instances);
    }
}

void geometry_draw(gfx_context *gfx, const gfx_pass_desc *desc) {
    const gl_api *gl = gl_of(gfx);
    const resource *mesh =
        HAS(GEOMETRY) && USES(SOLIDS) ? resource_find(gfx, desc->mesh.id, KIND_MESH) : NULL;
    int instances = max_int(desc->instances, 1);
    gl->BindVertexArray(mesh ? mesh->name : gfx->no_vertices);
    if (mesh) {
        int count = desc->index_count ? desc->index_count : mesh->mesh.index_count;
        gl->DrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_INT,
                                  offset_of_bytes(sizeof(uint32_t) * (size_t)desc->first_index),
                                  instances);
    } else if (HAS(GEOMETRY) && desc->quads) {
        reserve_quads(gfx, desc->quads);
        gl->DrawElementsInstanced(GL_TRIANGLES, 6 * desc->quads, GL_UNSIGNED_INT, NULL, instances);
    } else if (HAS(GEOMETRY) && USES(SOLIDS) && desc->points) {
        draw_points(gl, desc->points, instances);
    } else {
        gl->DrawArraysInstanced(GL_TRIANGLES, 0, 3 * max_int(desc->triangles, 1), instances);
    }
}
