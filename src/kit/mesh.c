// Faces, copies, orientation and normals. The shapes are in mesh_shapes.c.
#include <orrery/mesh.h>

#include <string.h>

uint32_t mesh_vertex(mesh_builder *mesh, vec3s position) {
    gfx_vertex *vertex = LIST_PUSH(mesh->memory, mesh->vertices);
    vertex->position = position;
    memcpy(vertex->material, mesh->material.raw, sizeof vertex->material);
    return (uint32_t)mesh->vertices.count - 1;
}

void mesh_triangle(mesh_builder *mesh, uint32_t a, uint32_t b, uint32_t c) {
    *LIST_PUSH(mesh->memory, mesh->indices) = a;
    *LIST_PUSH(mesh->memory, mesh->indices) = b;
    *LIST_PUSH(mesh->memory, mesh->indices) = c;
}

void mesh_quad(mesh_builder *mesh, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    mesh_triangle(mesh, a, b, c);
    mesh_triangle(mesh, a, c, d);
}

static void reverse_faces(mesh_builder *mesh, int first_index) {
    for (int i = first_index; i < mesh->indices.count; i += 3) {
        uint32_t *face = &mesh->indices.items[i], first = face[0];
        face[0] = face[1];
        face[1] = first;
    }
}

void mesh_append(mesh_builder *mesh, const mesh_builder *part, mat4s transform) {
    mat3s axes = glms_mat4_pick3(transform);
    mat3s for_normals = glms_mat3_transpose(glms_mat3_inv(axes));
    uint32_t base = (uint32_t)mesh->vertices.count;
    int vertex_count = part->vertices.count, index_count = part->indices.count;
    for (int i = 0; i < vertex_count; i++) {
        gfx_vertex vertex = part->vertices.items[i];
        vertex.position = glms_mat4_mulv3(transform, vertex.position, 1);
        vertex.normal = glms_vec3_normalize(glms_mat3_mulv(for_normals, vertex.normal));
        *LIST_PUSH(mesh->memory, mesh->vertices) = vertex;
    }
    for (int i = 0; i < index_count; i++) {
        uint32_t index = base + part->indices.items[i];
        *LIST_PUSH(mesh->memory, mesh->indices) = index;
    }
    if (glms_mat3_det(axes) < 0) reverse_faces(mesh, mesh->indices.count - index_count);
}

void mesh_append_mirrored(mesh_builder *mesh, const mesh_builder *part) {
    mesh_append(mesh, part, glms_mat4_identity());
    mesh_append(mesh, part, glms_scale_make(VEC3(-1, 1, 1)));
}

static vec3s corner_position(const mesh_builder *mesh, int corner) {
    return mesh->vertices.items[mesh->indices.items[corner]].position;
}

// Along the normal of the face that begins at `corner`, and twice its area long.
static vec3s face_vector(const mesh_builder *mesh, int corner) {
    vec3s first = corner_position(mesh, corner);
    return glms_vec3_cross(glms_vec3_sub(corner_position(mesh, corner + 1), first),
                           glms_vec3_sub(corner_position(mesh, corner + 2), first));
}

float mesh_volume(const mesh_builder *mesh) {
    // Tetrahedra from one of its own vertices: from a distant origin they would cancel badly.
    double sum = 0;
    for (int i = 0; i < mesh->indices.count; i += 3)
        sum += glms_vec3_dot(glms_vec3_sub(corner_position(mesh, i), corner_position(mesh, 0)),
                             face_vector(mesh, i));
    return (float)(sum / 6);
}

float mesh_radius(const mesh_builder *mesh) {
    float radius = 0;
    for (int i = 0; i < mesh->vertices.count; i++)
        radius = fmaxf(radius, glms_vec3_norm(mesh->vertices.items[i].position));
    return radius;
}

void mesh_orient(mesh_builder *mesh) {
    if (mesh_volume(mesh) < 0) reverse_faces(mesh, 0);
}

// One corner of a face, while the mesh is shaded.
typedef struct corner {
    const struct corner *next; // At the same vertex.
    vec3s face_normal;
    float angle;
} corner;

// Weighted by angle, a normal does not depend on how a polygon was cut into triangles.
static vec3s corner_normal(const corner *own, const corner *around, float least_cosine) {
    vec3s sum = {0};
    for (; around; around = around->next)
        if (around == own || glms_vec3_dot(own->face_normal, around->face_normal) >= least_cosine)
            sum = vec3_along(sum, around->face_normal, around->angle);
    return glms_vec3_norm2(sum) > 0 ? glms_vec3_normalize(sum) : VEC3(0, 1, 0);
}

static corner corner_at(const mesh_builder *mesh, int index) {
    int face = index - index % 3;
    vec3s here = corner_position(mesh, index), area = face_vector(mesh, face);
    vec3s ahead = glms_vec3_sub(corner_position(mesh, face + (index + 1) % 3), here);
    vec3s behind = glms_vec3_sub(corner_position(mesh, face + (index + 2) % 3), here);
    float size = glms_vec3_norm(area);
    if (size == 0) return (corner){0};
    return (corner){NULL, glms_vec3_divs(area, size), atan2f(size, glms_vec3_dot(ahead, behind))};
}

void mesh_shade(mesh_builder *mesh, float crease) {
    const float ROUNDING = 1e-4f; // Lets faces in one plane share their vertices.
    arena scratch = {0};
    int count = mesh->indices.count;
    corner *corners = ARENA_NEW(&scratch, corner, count);
    const corner **at_vertex = ARENA_NEW(&scratch, const corner *, mesh->vertices.count);
    for (int i = 0; i < count; i++) {
        corners[i] = corner_at(mesh, i);
        corners[i].next = at_vertex[mesh->indices.items[i]];
        at_vertex[mesh->indices.items[i]] = &corners[i];
    }
    // A corner's list holds the earlier ones, whose vertices it may share.
    for (int i = 0; i < count; i++) {
        uint32_t *index = &mesh->indices.items[i];
        gfx_vertex vertex = mesh->vertices.items[*index];
        vertex.normal = corner_normal(&corners[i], at_vertex[*index], cosf(crease) - ROUNDING);
        const corner *twin = corners[i].next;
        for (; twin; twin = twin->next) {
            *index = mesh->indices.items[twin - corners];
            if (glms_vec3_eqv(mesh->vertices.items[*index].normal, vertex.normal)) break;
        }
        if (!corners[i].next) {
            mesh->vertices.items[*index] = vertex;
        } else if (!twin) {
            *index = (uint32_t)mesh->vertices.count;
            *LIST_PUSH(mesh->memory, mesh->vertices) = vertex;
        }
    }
    arena_free(&scratch);
}

gfx_mesh mesh_upload(gfx_context *gfx, const mesh_builder *mesh) {
    return gfx_mesh_create(gfx, &(gfx_mesh_desc){mesh->vertices.items, mesh->vertices.count,
                                                 mesh->indices.items, mesh->indices.count});
}

mat4s mesh_placement(vec3s position, vec3s forward, vec3s up, vec3s scale) {
    vec3s z = glms_vec3_normalize(forward), x = glms_vec3_cross(up, z);
    // Facing straight along `up`, any sideways direction is as good as another.
    if (glms_vec3_norm2(x) < 1e-10f)
        x = glms_vec3_cross(fabsf(z.x) < 0.5f ? VEC3(1, 0, 0) : VEC3(0, 1, 0), z);
    x = glms_vec3_normalize(x);
    mat4s turned = {.col = {glms_vec4(x, 0), glms_vec4(glms_vec3_cross(z, x), 0), glms_vec4(z, 0),
                            glms_vec4(position, 1)}};
    return glms_scale(turned, scale);
}
