// Icospheres, lofts and boxes. Each is finished on its own and then appended.
#include <orrery/mesh.h>

#include <assert.h>

// Two rings of five vertices, a half step apart, between two poles.
static void icosahedron(mesh_builder *ball) {
    enum { NORTH = 10, SOUTH };
    for (int i = 0; i < 10; i++)
        mesh_vertex(ball, vec3_from_angles(TAU * (float)i / 10, atanf(i % 2 ? -0.5f : 0.5f)));
    mesh_vertex(ball, VEC3(0, 1, 0));
    mesh_vertex(ball, VEC3(0, -1, 0));
    for (uint32_t i = 0; i < 10; i += 2) {
        mesh_quad(ball, i, i + 1, (i + 2) % 10, NORTH);
        mesh_quad(ball, (i + 3) % 10, (i + 2) % 10, i + 1, SOUTH);
    }
}

// The edges that lead from a vertex to later ones. No vertex has more than six neighbours.
typedef struct {
    uint32_t ends[6], middles[6];
    int count;
} split_edges;

static uint32_t edge_middle(mesh_builder *ball, split_edges *known, uint32_t a, uint32_t b) {
    if (a > b) return edge_middle(ball, known, b, a);
    split_edges *edges = &known[a];
    for (int i = 0; i < edges->count; i++)
        if (edges->ends[i] == b) return edges->middles[i];
    vec3s sum = glms_vec3_add(ball->vertices.items[a].position, ball->vertices.items[b].position);
    edges->ends[edges->count] = b;
    return edges->middles[edges->count++] = mesh_vertex(ball, glms_vec3_normalize(sum));
}

static void subdivide(mesh_builder *ball) {
    split_edges *known = ARENA_NEW(ball->memory, split_edges, ball->vertices.count);
    int count = ball->indices.count;
    const uint32_t *old =
        arena_copy(ball->memory, ball->indices.items, (size_t)count * sizeof *old);
    ball->indices.count = 0;
    for (const uint32_t *face = old; face < old + count; face += 3) {
        uint32_t middles[3];
        for (int k = 0; k < 3; k++)
            middles[k] = edge_middle(ball, known, face[k], face[(k + 1) % 3]);
        for (int k = 0; k < 3; k++) mesh_triangle(ball, face[k], middles[k], middles[(k + 2) % 3]);
        mesh_triangle(ball, middles[0], middles[1], middles[2]);
    }
}

void mesh_icosphere(mesh_builder *mesh, int subdivisions) {
    arena scratch = {0};
    mesh_builder ball = {&scratch, .material = mesh->material};
    icosahedron(&ball);
    for (int i = 0; i < subdivisions; i++) subdivide(&ball);
    for (int i = 0; i < ball.vertices.count; i++)
        ball.vertices.items[i].normal = ball.vertices.items[i].position;
    mesh_append(mesh, &ball, glms_mat4_identity());
    arena_free(&scratch);
}

// Closes the ring that begins at `first`. The two ends of a loft run opposite ways round.
static void cap(mesh_builder *loft, uint32_t first, uint32_t sides, bool reversed) {
    assert(loft->vertices.items);
    uint32_t step = reversed ? sides - 1 : 1;
    if (sides == 4) {
        mesh_quad(loft, first, first + step, first + 2, first + 4 - step);
        return;
    }
    vec3s sum = {0};
    for (uint32_t i = 0; i < sides; i++)
        sum = glms_vec3_add(sum, loft->vertices.items[first + i].position);
    uint32_t middle = mesh_vertex(loft, glms_vec3_divs(sum, (float)sides));
    for (uint32_t i = 0; i < sides; i++)
        mesh_triangle(loft, middle, first + i, first + (i + step) % sides);
}

void mesh_loft_points(mesh_builder *mesh, const vec3s *points, int sides, int ring_count) {
    assert(sides >= 3 && ring_count >= 2);
    arena scratch = {0};
    mesh_builder loft = {&scratch, .material = mesh->material};
    uint32_t around = (uint32_t)sides, last_ring = around * (uint32_t)(ring_count - 1);
    for (uint32_t i = 0; i < last_ring + around; i++) mesh_vertex(&loft, points[i]);
    for (uint32_t i = 0; i < last_ring; i++) {
        uint32_t next = i - i % around + (i + 1) % around;
        mesh_quad(&loft, i, next, next + around, i + around);
    }
    cap(&loft, 0, around, true);
    cap(&loft, last_ring, around, false);
    mesh_orient(&loft);
    mesh_shade(&loft, mesh->crease);
    mesh_append(mesh, &loft, glms_mat4_identity());
    arena_free(&scratch);
}

void mesh_loft(mesh_builder *mesh, const vec2s *outline, int sides, const mesh_ring *rings,
               int ring_count) {
    vec3s *points = ARENA_NEW(mesh->memory, vec3s, sides * ring_count);
    for (int i = 0; i < sides * ring_count; i++) {
        const mesh_ring *ring = &rings[i / sides];
        float angle = TAU * (float)(i % sides) / (float)sides;
        vec2s corner = outline ? outline[i % sides] : VEC2(cosf(angle), sinf(angle));
        points[i] = glms_vec3_add(ring->centre,
                                  VEC3(corner.x * ring->scale.x, corner.y * ring->scale.y, 0));
    }
    mesh_loft_points(mesh, points, sides, ring_count);
}

void mesh_box(mesh_builder *mesh, vec3s low, vec3s high) {
    const vec2s outline[] = {
        {{low.x, low.y}}, {{high.x, low.y}}, {{high.x, high.y}}, {{low.x, high.y}}};
    const mesh_ring ends[] = {{VEC3(0, 0, low.z), VEC2(1, 1)}, {VEC3(0, 0, high.z), VEC2(1, 1)}};
    mesh_loft(mesh, outline, 4, ends, 2);
}
