#include "common/squadron/squadron.h"
#include <orrery/mesh.h>

enum { BOMBERS = 9, PODS = 4, TRAIL_SEGMENTS = 24, LAMPS = 6 };

static void squadron_load(void *state, scene_loader *load) {
    squadron *s = state;
    s->airframe = scene_geometry_program(load, "common/squadron/airframe.vert",
                                         "common/squadron/airframe.frag");
    s->contrails = scene_geometry_program(load, "common/squadron/contrails.vert",
                                          "common/squadron/contrails.frag");
    s->lamps =
        scene_geometry_program(load, "common/squadron/lamps.vert", "common/squadron/lamps.frag");
}

// Joins two upright rectangles, each given by its opposite corners at one x.
static void add_wedge(mesh_builder *mesh, const vec3s corners[4]) {
    vec3s points[8];
    for (int i = 0; i < 8; i++) {
        const vec3s *end = i < 4 ? corners : corners + 2;
        points[i] = VEC3(end->x, end[i / 2 % 2].y, end[(i + 1) / 2 % 2].z);
    }
    mesh_loft_points(mesh, points, 4, 2);
}

// Blocks that just hold the field of airframe.glsl, so that only pixels near it are marched.
static void squadron_bake(void *state, const scene_frame *f) {
    // A wing, its two pods, its tank, and the tailplane.
    static const vec3s wedges[][4] = {
        {{{1.6f, 0.6f, -13}}, {{1.6f, 2.2f, -1}}, {{28.7f, 0.3f, 8}}, {{28.7f, 2, 12}}},
        {{{8.8f, -1.9f, -11}}, {{8.8f, 1, 0}}, {{12, -1.9f, -11}}, {{12, 1, 0}}},
        {{{16.7f, -1.9f, -5.5f}}, {{16.7f, 1, 5}}, {{19.9f, -1.9f, -5.5f}}, {{19.9f, 1, 5}}},
        {{{24.3f, -0.3f, 3.5f}}, {{24.3f, 1, 11}}, {{25.7f, -0.3f, 3.5f}}, {{25.7f, 1, 11}}},
        {{{0.5f, 0.3f, 14.5f}}, {{0.5f, 1.3f, 23}}, {{8.8f, 0.5f, 21}}, {{8.8f, 1.1f, 24.3f}}}};
    mesh_builder side = {.memory = f->scratch}, whole = {.memory = f->scratch};
    for (size_t i = 0; i < sizeof wedges / sizeof *wedges; i++) add_wedge(&side, wedges[i]);
    mesh_append_mirrored(&whole, &side);
    mesh_box(&whole, VEC3(-1.7f, -2, -23.3f), VEC3(1.7f, 2.3f, 24.8f));
    mesh_box(&whole, VEC3(-0.45f, 2.3f, 11.5f), VEC3(0.45f, 10.6f, 23));

    // One block stands in for them all far away. It is marked in the material's w.
    side = (mesh_builder){.memory = f->scratch, .material = VEC4(0, 0, 0, 1)};
    mesh_box(&side, VEC3(-28.7f, -2, -24.3f), VEC3(28.7f, 10.6f, 24.8f));
    mesh_append(&whole, &side, glms_mat4_identity());

    // Its xyz is the sum of the normals at a corner, along which the shader pads the blocks.
    gfx_vertex *vertices = whole.vertices.items;
    for (int i = 0; i < whole.vertices.count; i++)
        for (int k = 0; k < whole.vertices.count; k++)
            if (glms_vec3_eqv(vertices[i].position, vertices[k].position))
                glm_vec3_add(vertices[i].material, vertices[k].normal.raw, vertices[i].material);
    ((squadron *)state)->proxy = mesh_upload(f->gfx, &whole);
}

const scene_desc squadron_part = {.name = "squadron",
                                  .state_size = sizeof(squadron),
                                  .load = squadron_load,
                                  .bake = squadron_bake};

// Three vees of three, each aircraft riding the air in its own time, until they break.
static mat4s bomber_place(mat4s leader, int index, float time, float scatter) {
    static const vec3s vees[] = {{{0, 0, 0}}, {{-150, 62, 260}}, {{185, 44, 330}}};
    static const vec3s wingmen[] = {{{0, 0, 0}}, {{-68, -11, 78}}, {{72, -17, 92}}};
    float phase = 0.31f * time + 2.4f * (float)index;
    vec3s place = glms_vec3_add(vees[index / 3], wingmen[index % 3]);
    float bank = scatter * cosf(2.4f * (float)index);
    place.x -= 90 * scatter * bank;
    place.y += 1.2f * sinf(1.3f * phase);
    return glms_rotate_z(glms_translate(leader, place), 0.035f * cosf(phase) + bank);
}

static float distance_to(const scene_frame *f, mat4s place) {
    return glms_vec3_distance(glms_vec3(place.col[3]), f->camera.eye);
}

void squadron_draw(const squadron *s, const scene_frame *f, vec3s position, float heading,
                   float contrails, float scatter) {
    mat4s leader = glms_rotate_y(glms_translate_make(position), heading), places[BOMBERS];
    for (int i = 0; i < BOMBERS; i++) { // Farthest first, as their outlines are blended.
        mat4s place = bomber_place(leader, i, f->time, scatter);

        int k = i;
        for (; k > 0 && distance_to(f, places[k - 1]) < distance_to(f, place); k--)
            places[k] = places[k - 1];
        places[k] = place;
    }

    gfx_pass_desc pass = {.program = s->airframe,
                          .inputs = GFX_INPUTS(gfx_array("bomber_places", places, BOMBERS),
                                               gfx_float("contrails", contrails)),
                          .target = f->hdr,
                          .depth = scene_depth(f),
                          .blend = GFX_BLEND_OVER,
                          .mesh = s->proxy,
                          .instances = BOMBERS};
    scene_pass(f, &pass);

    pass.mesh = (gfx_mesh){0};
    pass.depth_mode = GFX_DEPTH_TEST;
    pass.program = s->contrails;
    pass.quads = PODS * TRAIL_SEGMENTS;
    scene_pass(f, &pass);
    pass.program = s->lamps;
    pass.quads = LAMPS;
    scene_pass(f, &pass);
}
