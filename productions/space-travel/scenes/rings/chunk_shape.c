// A chunk is a block with faces broken off it at random, at levels of detail that morph.
#include "chunk_shape.h"

#include <orrery/noise.h>

enum { CUTS = 20, BITES = 7, MESHES = MODEL_LEVELS + 1 };

static const float RADIUS = 1.15f;   // No chunk reaches farther.
static const float SHARPNESS = 44.f; // This power stands for the nearest face, with worn edges.

static float chunk_reach(vec3s dir, uint32_t seed) {
    vec3s offset = VEC3((float)seed * 7, 0, 0);
    float sum = 1;
    for (int i = 0; i < CUTS; i++) {
        float facing = fmaxf(glms_vec3_dot(dir, random_direction(&seed)), 0);
        sum += powf(facing / random_between(&seed, 0.5f, 0.85f), SHARPNESS);
    }
    float reach = powf(sum, -1 / SHARPNESS);
    // Ice breaks as glass does, leaving hollows like shells.
    for (int i = 0; i < BITES; i++) {
        float away = glms_vec3_distance2(dir, random_direction(&seed));
        reach *= 1 - 0.6f * fmaxf(random_between(&seed, 0.08f, 0.3f) - away, 0);
    }
    return reach * mix(0.9f, RADIUS, noise_fbm(vec3_along(offset, dir, 2.6f), 4));
}

static void morph_toward(gfx_vertex *vertex, const gfx_vertex *a, const gfx_vertex *b) {
    float reach_a = glms_vec3_norm(a->position), reach_b = glms_vec3_norm(b->position);
    // The vertex's direction halves the angle of the edge, so it divides it as their reaches do.
    float share = reach_a / (reach_a + reach_b);
    float reach = glms_vec3_norm(glms_vec3_lerp(a->position, b->position, share));
    vec3s normal = glms_vec3_lerp(a->normal, b->normal, share);
    for (int i = 0; i < 3; i++) vertex->material[i] = normal.raw[i];
    vertex->material[3] = reach / glms_vec3_norm(vertex->position);
}

// Each vertex that `coarse` lacks lies between its only two neighbours that it has.
static void add_morph(mesh_builder *fine, const mesh_builder *coarse) {
    const gfx_vertex *old = coarse->vertices.items;
    uint32_t kept = (uint32_t)coarse->vertices.count;
    uint32_t *parent = ARENA_NEW(fine->memory, uint32_t, fine->vertices.count);
    for (int i = 0; i < fine->vertices.count; i++) parent[i] = kept;
    for (uint32_t i = 0; i < kept; i++) morph_toward(&fine->vertices.items[i], &old[i], &old[i]);
    for (int i = 0; i < fine->indices.count; i++) {
        uint32_t from = fine->indices.items[i], to = fine->indices.items[i - i % 3 + (i + 1) % 3];
        if (from >= kept || to < kept) continue;
        if (parent[to] < kept)
            morph_toward(&fine->vertices.items[to], &old[parent[to]], &old[from]);
        parent[to] = from;
    }
}

void chunk_carve(const scene_frame *f, uint32_t seed, instance_model *boulder,
                 instance_model *pebble) {
    *boulder = (instance_model){.radius = RADIUS, .coarser_below = {0.4f, 0.15f, 0.055f}};
    *pebble = (instance_model){.radius = RADIUS, .coarser_below = {0.22f, 0.08f, 0.026f}};
    mesh_builder coarser = {0};
    for (int subdivisions = 0; subdivisions < MESHES; subdivisions++) {
        mesh_builder mesh = {.memory = f->scratch};
        mesh_icosphere(&mesh, subdivisions);
        for (int i = 0; i < mesh.vertices.count; i++) {
            vec3s *position = &mesh.vertices.items[i].position;
            *position = glms_vec3_scale(*position, chunk_reach(*position, seed));
        }
        mesh_shade(&mesh, PI);
        if (subdivisions > 0) add_morph(&mesh, &coarser);
        coarser = mesh;

        gfx_mesh level = mesh_upload(f->gfx, &mesh);
        if (subdivisions > 0) boulder->levels[MODEL_LEVELS - subdivisions] = level;
        if (subdivisions < MODEL_LEVELS) pebble->levels[MODEL_LEVELS - 1 - subdivisions] = level;
    }
}
