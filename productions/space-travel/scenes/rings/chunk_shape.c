// Each face of a chunk is its plane, clipped by all the others. The finer grades are chipped.
#include "chunk_shape.h"

#include <orrery/noise.h>

enum { BLOCK_SIDES = 6, MOST_CORNERS = CHUNK_PLANES + 4, BITES = 70 };

static const int EDGE_DIVISIONS[CHUNK_GRADES] = {1, 3, 10};
static const float CHIP_DEPTHS[CHUNK_GRADES] = {0, 0.8f, 1};

typedef struct {
    vec3s corners[MOST_CORNERS];
    int count;
} polygon;

typedef struct {
    vec4s bites[BITES]; // A centre and a radius each.
    float depth;        // From 0, which leaves the faces flat, to 1.
} chipping;

// The block's sides, knocked askew, and then cuts across its corners.
static vec4s cutting_plane(int index, vec3s proportions, uint32_t *seed) {
    vec3s normal = VEC3(0, 0, 0);
    if (index < BLOCK_SIDES) normal.raw[index / 2] = index & 1 ? 1 : -1;
    for (int axis = 0; axis < 3 && index >= BLOCK_SIDES; axis++)
        normal.raw[axis] = (index >> axis) & 1 ? 0.5f : -0.5f;
    normal = glms_vec3_normalize(vec3_along(normal, random_direction(seed), 0.42f));
    normal = glms_vec3_div(normal, proportions);
    float distance = random_between(seed, 0.68f, 1.05f);
    return glms_vec4_divs(glms_vec4(normal, distance), glms_vec3_norm(normal));
}

static polygon clipped(const polygon *face, vec4s plane) {
    polygon kept = {0};
    for (int i = 0; i < face->count; i++) {
        vec3s from = face->corners[i], to = face->corners[(i + 1) % face->count];
        float from_out = glms_vec3_dot(from, glms_vec3(plane)) - plane.w;
        float to_out = glms_vec3_dot(to, glms_vec3(plane)) - plane.w;
        if (from_out < 0) kept.corners[kept.count++] = from;
        if ((from_out < 0) != (to_out < 0))
            kept.corners[kept.count++] = glms_vec3_lerp(from, to, from_out / (from_out - to_out));
    }
    return kept;
}

static polygon face_on(const vec4s *planes, int index) {
    const float BEYOND = 8; // Farther than any corner.
    vec3s normal = glms_vec3(planes[index]), centre = glms_vec3_scale(normal, planes[index].w);
    vec3s across = glms_vec3_normalize(glms_vec3_ortho(normal));
    vec3s upward = glms_vec3_cross(normal, across);
    polygon face = {{vec3_along(centre, across, BEYOND), vec3_along(centre, upward, BEYOND),
                     vec3_along(centre, across, -BEYOND), vec3_along(centre, upward, -BEYOND)},
                    4};
    for (int i = 0; i < CHUNK_PLANES; i++)
        if (i != index) face = clipped(&face, planes[i]);
    return face;
}

// Where a line from the middle of the chunk meets its surface.
static vec3s surface_toward(const vec4s *planes, vec3s direction) {
    float nearness = 0;
    for (int i = 0; i < CHUNK_PLANES; i++)
        nearness = fmaxf(nearness, glms_vec3_dot(direction, glms_vec3(planes[i])) / planes[i].w);
    return glms_vec3_divs(direction, nearness);
}

// Ice breaks as glass does, leaving hollows like shells with sharp ridges between them.
static float hollow_of(vec4s bite, vec3s point) {
    return 0.5f * (bite.w - glms_vec3_distance2(point, glms_vec3(bite)) / bite.w);
}

static vec4s deepest_bite(const chipping *chips, vec3s point) {
    vec4s deepest = chips->bites[0];
    float most = 0;
    for (int i = 0; i < BITES; i++) {
        float hollow = hollow_of(chips->bites[i], point);
        if (hollow > most) most = hollow, deepest = chips->bites[i];
    }
    return deepest;
}

static vec3s chipped(vec3s point, vec4s bite, float depth) {
    float rough = 0.17f * (noise_fbm(glms_vec3_scale(point, 6), 3) - 0.5f);
    return glms_vec3_scale(point, 1 - depth * (fmaxf(hollow_of(bite, point), 0) + rough));
}

static void add_vertex(mesh_builder *mesh, const chipping *chips, vec3s point, vec3s normal) {
    const float NUDGE = 0.02f;
    vec4s bite = deepest_bite(chips, point);
    vec3s across = glms_vec3_normalize(glms_vec3_ortho(normal));
    vec3s upward = glms_vec3_cross(normal, across), here = chipped(point, bite, chips->depth);
    vec3s right = chipped(vec3_along(point, across, NUDGE), bite, chips->depth);
    vec3s above = chipped(vec3_along(point, upward, NUDGE), bite, chips->depth);
    uint32_t vertex = mesh_vertex(mesh, here);
    mesh->vertices.items[vertex].normal =
        glms_vec3_crossn(glms_vec3_sub(right, here), glms_vec3_sub(above, here));
}

// A triangle as rows of smaller ones, from its first corner to the side opposite.
static void add_triangle(mesh_builder *mesh, const chipping *chips, const vec3s corners[3],
                         vec3s normal, int rows) {
    vec3s down = glms_vec3_divs(glms_vec3_sub(corners[1], corners[0]), (float)rows);
    vec3s along = glms_vec3_divs(glms_vec3_sub(corners[2], corners[1]), (float)rows);
    for (uint32_t row = 0; row <= (uint32_t)rows; row++)
        for (uint32_t column = 0; column <= row; column++) {
            vec3s start = vec3_along(corners[0], down, (float)row);
            uint32_t vertex = (uint32_t)mesh->vertices.count, above = vertex - row - 1;
            add_vertex(mesh, chips, vec3_along(start, along, (float)column), normal);
            if (column > 0) mesh_triangle(mesh, above, vertex - 1, vertex);
            if (column > 0 && column < row) mesh_triangle(mesh, above, vertex, above + 1);
        }
}

chunk_shape chunk_carve(const scene_frame *f, vec3s proportions, uint32_t seed) {
    chunk_shape shape = {0};
    chipping chips = {0};
    for (int i = 0; i < CHUNK_PLANES; i++) shape.planes[i] = cutting_plane(i, proportions, &seed);
    for (int i = 0; i < BITES; i++) {
        vec3s direction = glms_vec3_mul(random_direction(&seed), proportions);
        chips.bites[i] =
            glms_vec4(surface_toward(shape.planes, direction), random_between(&seed, 0.1f, 0.36f));
    }
    for (int i = 0; i < CHUNK_FRACTURES; i++) {
        vec3s normal = random_direction(&seed);
        shape.fractures[i] = glms_vec4(normal, random_between(&seed, 0, 0.5f));
    }
    for (int grade = 0; grade < CHUNK_GRADES; grade++) {
        mesh_builder mesh = {.memory = f->scratch};
        chips.depth = CHIP_DEPTHS[grade];
        for (int i = 0; i < CHUNK_PLANES; i++) {
            polygon face = face_on(shape.planes, i);
            for (int k = 2; k < face.count; k++)
                add_triangle(&mesh, &chips,
                             (vec3s[]){face.corners[0], face.corners[k - 1], face.corners[k]},
                             glms_vec3(shape.planes[i]), EDGE_DIVISIONS[grade]);
        }
        shape.models[grade] = instance_model_from(f->gfx, &mesh);
    }
    return shape;
}
