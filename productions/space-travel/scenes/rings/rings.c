// Ringed giant: from a portrait, down through the ice of the rings, and out beneath them.
#include "common/ringed_giant.h"
#include "flight.h"
#include "ice.h"

#include <orrery/layer.h>

enum { CLUMP_TILES = 4, CLUMP_TILE_SIZE = 384, STONES_PER_CLUMP = 360, FRACTURE_SIZE = 96 };
enum { MOTES = 4000, SPARKLES = 24 };

// We orbit with the ice, so the sun seems to go round behind the planet. Radians in all.
static const float SUN_TURN = 1.15f;

typedef struct {
    gfx_program grit, fracture; // For the bake.
    gfx_program backdrop, sparkle, clump, chunk, layer, mote, sun;
    ice_field ice;
} rings;

static void rings_load(void *state, scene_loader *load) {
    rings *s = state;
    scene_use(load, &part_ringed_giant);
    s->grit = scene_geometry_program(load, "scenes/rings/grit.vert", "scenes/rings/grit.frag");
    s->fracture = scene_program(load, "scenes/rings/fracture.grid");
    s->backdrop = scene_program(load, "scenes/rings/backdrop.frag");
    s->sparkle =
        scene_geometry_program(load, "scenes/rings/sparkle.vert", "scenes/rings/glint.frag");
    s->clump = scene_geometry_program(load, "scenes/rings/clump.vert", "scenes/rings/clump.frag");
    s->chunk = scene_geometry_program(load, "scenes/rings/chunk.vert", "scenes/rings/chunk.frag");
    s->layer = scene_program(load, "kit/layer.frag");
    s->mote = scene_geometry_program(load, "scenes/rings/mote.vert", "scenes/rings/glint.frag");
    s->sun = scene_geometry_program(load, "scenes/rings/sun.vert", "scenes/rings/sun.frag");
}

static void bake_clumps(const rings *s, const scene_frame *f) {
    int size = CLUMP_TILES * CLUMP_TILE_SIZE;
    gfx_texture atlas = gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"clumps of ice", size, size, .mipmaps = true});
    gfx_clear(f->gfx, atlas);
    scene_provide(f, gfx_int("clump_tiles", CLUMP_TILES));
    scene_pass(f, &(gfx_pass_desc){.program = s->grit,
                                   .target = atlas,
                                   .quads = CLUMP_TILES * CLUMP_TILES * STONES_PER_CLUMP,
                                   .blend = GFX_BLEND_OVER});
    scene_provide(f, gfx_sampler("clump_atlas", atlas));
}

static void bake_fracture(const rings *s, const scene_frame *f) {
    gfx_texture volume = gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"fractured ice", FRACTURE_SIZE, FRACTURE_SIZE, FRACTURE_SIZE,
                                    .format = GFX_RGBA8, .wrap = GFX_WRAP_REPEAT});
    scene_pass(f, &(gfx_pass_desc){.program = s->fracture, .target = volume});
    scene_provide(f, gfx_sampler("fracture", volume));
}

static void rings_bake(void *state, const scene_frame *f) {
    rings *s = state;
    ice_bake(&s->ice, f);
    bake_clumps(s, f);
    bake_fracture(s, f);
    scene_provide(f, gfx_vec4("planet", glms_vec4(PLANET_CENTRE, PLANET_RADIUS)));
    scene_provide(f, gfx_float("thickness", RING_THICKNESS));
    scene_provide(f, gfx_float("ice_range", ICE_RANGE));
}

static camera_pose rings_camera(const void *state, const scene_frame *f) {
    (void)state;
    return flight_camera(f->progress, scene_float(f, "focal"));
}

static void draw_clumps(const rings *s, const scene_frame *f, const ice_in_view *ice) {
    gfx_buffer_write(f->gfx, s->ice.buffer, ice->clumps.items, ice->clumps.count);
    scene_pass(f, &(gfx_pass_desc){.program = s->clump,
                                   .buffer = s->ice.buffer,
                                   .quads = ice->clumps.count,
                                   .blend = GFX_BLEND_OVER});
}

// With the frost that drifts among them.
static void draw_chunks(const rings *s, const scene_frame *f, const ice_in_view *ice) {
    mesh_layer layer = layer_begin(f);
    instances_draw(
        f, &ice->chunks,
        &(gfx_pass_desc){.program = s->chunk, .target = layer.color, .depth = layer.depth});
    gfx_texture depth = layer_resolve(f, layer);
    scene_pass(f, &(gfx_pass_desc){.program = s->layer, .blend = GFX_BLEND_OVER});
    scene_pass(f, &(gfx_pass_desc){.program = s->mote,
                                   .target = f->hdr,
                                   .depth = depth,
                                   .depth_mode = GFX_DEPTH_TEST,
                                   .quads = MOTES,
                                   .blend = GFX_BLEND_ADD});
}

static void rings_draw(const void *state, const scene_frame *f) {
    const rings *s = state;
    // Most of the turn waits until we are through the ice.
    float turn = SUN_TURN * smoothstep(0.46f, 1.16f, f->progress);
    vec3s sun =
        vec3_from_angles(scene_float(f, "sun_azimuth") + turn, scene_float(f, "sun_elevation"));
    scene_provide(f, gfx_vec3("sun", sun));
    scene_provide(f, gfx_float("sun_turn", turn));

    scene_pass(f, &(gfx_pass_desc){.program = s->backdrop});
    scene_pass(f,
               &(gfx_pass_desc){.program = s->sparkle, .quads = SPARKLES, .blend = GFX_BLEND_ADD});
    ice_in_view ice = ice_gather(&s->ice, f);
    if (ice.clumps.count > 0) draw_clumps(s, f, &ice);
    if (ice.chunks.list.count > 0) draw_chunks(s, f, &ice);
    scene_pass(f, &(gfx_pass_desc){.program = s->sun, .quads = 1, .blend = GFX_BLEND_ADD});
}

const scene_desc scene_rings = {
    .name = "rings",
    .state_size = sizeof(rings),
    .params =
        (const param_desc[]){
            FLOAT_PARAM("sun_azimuth", 1.35f, -6.3f, 6.3f, "At the start, in radians"),
            FLOAT_PARAM("sun_elevation", 0.27f, -1.5f, 1.5f, "Above the rings, in radians"),
            FLOAT_PARAM("sun_intensity", 1.1f, 0, 10, "The brightness of sunlit white"),
            FLOAT_PARAM("chunk_density", 1, 0, 4, "Scales the number of chunks of ice"),
            FLOAT_PARAM("focal", 1.8f, 0.5f, 6, "The lens, in half frame heights"),
            NOTES_PARAM("bell", "bell", "What makes the ice sparkle"),
            {0}},
    .load = rings_load,
    .bake = rings_bake,
    .camera = rings_camera,
    .draw = rings_draw};
