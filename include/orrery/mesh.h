// Meshes built from rules, on the CPU. Make them in a bake:
//
//     mesh_builder wing = {f->scratch, .material = PAINT}, ship = {.memory = f->scratch};
//     mesh_box(&wing, VEC3(0, 0, -1), VEC3(4, 0.1f, 1));
//     mesh_append_mirrored(&ship, &wing);
//     s->ship = mesh_upload(f->gfx, &ship);
#pragma once

#include <orrery/gfx.h>

// Set `memory`, and it is ready. The vertices are open to editing: displace them, then shade.
typedef struct {
    arena *memory;
    vec4s material; // Of all that is added from now on, except by appending.
    float crease;   // How lofts are shaded from now on: see mesh_shade. Default: flat.
    LIST(gfx_vertex) vertices;
    LIST(uint32_t) indices;
} mesh_builder;

// ---- Closed shapes, which face outward and have their normals ----

// A unit sphere of 20 * 4^subdivisions triangles that share their vertices. Its first vertices are
// those of the next coarser sphere, in the same order.
void mesh_icosphere(mesh_builder *mesh, int subdivisions);

// A cross-section at `centre`, in the plane of x and y: the outline, scaled.
typedef struct {
    vec3s centre;
    vec2s scale;
} mesh_ring;

// Joins copies of a polygon and caps both ends. The outline may run either way round and the rings
// in either direction; a ring of no size makes a point. An outline of NULL is a unit circle.
// A cap is a fan from the mean of its corners, so every corner must be visible from there.
void mesh_loft(mesh_builder *mesh, const vec2s *outline, int sides, const mesh_ring *rings,
               int ring_count);

// The same for sections of any shape and attitude: `sides` points for each, one after another.
void mesh_loft_points(mesh_builder *mesh, const vec3s *points, int sides, int ring_count);

void mesh_box(mesh_builder *mesh, vec3s low, vec3s high);

// Adds a copy of another mesh. A transform that mirrors leaves it facing outward still.
void mesh_append(mesh_builder *mesh, const mesh_builder *part, mat4s transform);

// Adds `part` and its reflection in x.
void mesh_append_mirrored(mesh_builder *mesh, const mesh_builder *part);

// ---- Single faces, anticlockwise from outside. They have no normals until shaded. ----

uint32_t mesh_vertex(mesh_builder *mesh, vec3s position);
void mesh_triangle(mesh_builder *mesh, uint32_t a, uint32_t b, uint32_t c);
void mesh_quad(mesh_builder *mesh, uint32_t a, uint32_t b, uint32_t c, uint32_t d);

// ---- The whole mesh ----

// Of a closed surface: negative if it faces inward.
float mesh_volume(const mesh_builder *mesh);

// The distance of the farthest vertex from the origin.
float mesh_radius(const mesh_builder *mesh);

// Turns a closed surface that faces inward to face outward.
void mesh_orient(mesh_builder *mesh);

// Makes the normals. Faces that share a vertex are smoothed together if they differ by less than
// `crease` radians, and otherwise get a vertex each: 0 shades flat, and PI smooth.
// The vertices that were there keep their places in the list.
void mesh_shade(mesh_builder *mesh, float crease);

gfx_mesh mesh_upload(gfx_context *gfx, const mesh_builder *mesh);

// A transform that scales, then turns +z to `forward` and +y toward `up`, then moves to `position`.
mat4s mesh_placement(vec3s position, vec3s forward, vec3s up, vec3s scale);
