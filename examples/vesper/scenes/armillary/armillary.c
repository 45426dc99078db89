// Rings of brass turn, one within another, round a lamp over the sea.
#include <orrery/instances.h>
#include <orrery/layer.h>
#include <orrery/scene.h>

enum { RINGS = 6, SEGMENTS = 96, CORNERS = 4 };

#define CENTRE VEC3(0, 5, 0) // As `LAMP` in lamp.glsl.

typedef struct {
    gfx_program brass, backdrop;
    instance_model ring;
    gfx_buffer buffer;
} armillary;

static void armillary_load(void *state, scene_loader *load) {
    armillary *s = state;
    s->brass = scene_geometry_program(load, "kit/mesh.vert", "scenes/armillary/brass.frag");
    s->backdrop = scene_program(load, "scenes/armillary/backdrop.frag");
}

// A band of radius 1 round z, with a bead at each of its pivots, which lie on y.
static void armillary_bake(void *state, const scene_frame *f) {
    static const vec2s section[CORNERS] = {
        {{0.97f, -0.05f}}, {{1, -0.05f}}, {{1, 0.05f}}, {{0.97f, 0.05f}}};
    armillary *s = state;
    mesh_builder ring = {.memory = f->scratch}, bead = {.memory = f->scratch};
    for (uint32_t i = 0; i < SEGMENTS; i++) {
        float angle = TAU * (float)i / SEGMENTS;
        uint32_t here = i * CORNERS, ahead = (i + 1) % SEGMENTS * CORNERS;
        for (uint32_t k = 0, next = 1; k < CORNERS; k++, next = (k + 1) % CORNERS) {
            vec2s corner = section[k];
            mesh_vertex(&ring, VEC3(corner.x * cosf(angle), corner.x * sinf(angle), corner.y));
            mesh_quad(&ring, here + k, ahead + k, ahead + next, here + next);
        }
    }
    mesh_shade(&ring, 0.5f);
    mesh_icosphere(&bead, 2);
    for (int side = -1; side <= 1; side += 2)
        mesh_append(&ring, &bead,
                    glms_scale_uni(glms_translate_make(VEC3(0, 1.07f * (float)side, 0)), 0.07f));
    s->ring = instance_model_from(f->gfx, &ring);
    s->buffer = gfx_buffer_create(f->gfx);
}

static camera_pose armillary_camera(const void *state, const scene_frame *f) {
    (void)state;
    return scene_shot(f, 0.1f, 200);
}

static void armillary_draw(const void *state, const scene_frame *f) {
    const armillary *s = state;
    instance_batch rings = {.models = &s->ring, .buffer = s->buffer};
    mat4s gimbal = glms_scale_uni(glms_translate_make(CENTRE), 4);
    for (int i = 0; i < RINGS; i++) {
        gimbal = glms_rotate_y(gimbal, scene_float(f, "turn") * (0.2f + 0.35f * (float)i));
        *LIST_PUSH(f->scratch, rings.list) = (instance){.transform = gimbal};
        gimbal = glms_scale_uni(glms_rotate_z(gimbal, PI / 2), 0.85f);
    }
    mesh_layer layer = layer_begin(f);
    instances_draw(
        f, &rings,
        &(gfx_pass_desc){.program = s->brass, .target = layer.color, .depth = layer.depth});
    layer_resolve(f, layer);
    scene_pass(f, &(gfx_pass_desc){.program = s->backdrop});
}

const scene_desc scene_armillary = {
    .name = "armillary",
    .state_size = sizeof(armillary),
    .params =
        (const param_desc[]){FLOAT_PARAM("turn", 0.6f, -10, 10, "How far the rings have swung"),
                             {0}},
    .load = armillary_load,
    .bake = armillary_bake,
    .camera = armillary_camera,
    .draw = armillary_draw};
