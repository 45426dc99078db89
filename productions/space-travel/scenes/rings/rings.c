// Ringed giant: from a portrait, down through the ice of the rings, and out beneath them.
#include "common/ringed_giant.h"
#include "flight.h"
#include "ice.h"

#include <orrery/layer.h>

enum { CLUMP_TILES = 2, CLUMP_TILE_SIZE = 512, SPECKS_PER_CLUMP = 2000, FRACTURE_SIZE = 72 };
enum { MOTES = 7000, HAZE_SHRINK = 4 };

// We orbit with the ice, so the sun seems to go round behind the planet. It comes into view as we
// descend, and then creeps on. In radians.
static const float SUN_TURN = 0.77f, SUN_CREEP = 0.36f;

static const float CLUMP_FLATNESS = 0.22f; // Its width over its length, which lies along the orbit.
static const float MOTE_RANGE = 700;       // From higher above the rings, no mote shows.
static const float HAZE_RANGE = 40;        // Nor any haze.

typedef struct {
    gfx_program grit, fracture; // For the bake.
    gfx_program backdrop, backdrop_open, moon, clump, chunk, pebble, cover, haze, compose, mote,
        sun;
    ice_field ice;
} rings;

static void rings_load(void *state, scene_loader *load) {
    rings *s = state;
    scene_use(load, &part_ringed_giant);
    s->grit = scene_geometry_program(load, "scenes/rings/grit.vert", "scenes/rings/grit.frag");
    s->fracture = scene_program(load, "scenes/rings/fracture.grid");
    s->backdrop = scene_program(load, "scenes/rings/backdrop.frag");
    s->backdrop_open = scene_program(load, "scenes/rings/backdrop_open.frag");
    s->moon = scene_geometry_program(load, "scenes/rings/moon.vert", "scenes/rings/moon.frag");
    s->clump = scene_geometry_program(load, "scenes/rings/clump.vert", "scenes/rings/clump.frag");
    s->chunk = scene_geometry_program(load, "scenes/rings/chunk.vert", "scenes/rings/chunk.frag");
    s->pebble = scene_geometry_program(load, "scenes/rings/chunk.vert", "scenes/rings/pebble.frag");
    s->cover = scene_program(load, "scenes/rings/cover.frag");
    s->haze = scene_program(load, "scenes/rings/haze.frag");
    s->compose = scene_program(load, "scenes/rings/compose.frag");
    s->mote = scene_geometry_program(load, "scenes/rings/mote.vert", "scenes/rings/glint.frag");
    s->sun = scene_geometry_program(load, "scenes/rings/sun.vert", "common/glare.frag");
}

static void bake_clumps(const rings *s, const scene_frame *f) {
    int size = CLUMP_TILES * CLUMP_TILE_SIZE;
    gfx_texture atlas = gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"clumps of dust", size, size, .mipmaps = true});
    gfx_clear(f->gfx, atlas);
    scene_provide(f, gfx_int("clump_tiles", CLUMP_TILES));
    scene_provide(f, gfx_float("clump_flatness", CLUMP_FLATNESS));
    scene_pass(f, &(gfx_pass_desc){.program = s->grit,
                                   .target = atlas,
                                   .quads = CLUMP_TILES * CLUMP_TILES * SPECKS_PER_CLUMP,
                                   .blend = GFX_BLEND_ADD});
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

// The first column of pixels that is clear of the globe and its air.
static int right_of_globe(const scene_frame *f) {
    const float AIR_REACH = 1.04f; // In radii.
    vec3s centre = glms_vec3_sub(PLANET_CENTRE, f->camera.eye);
    float x = glms_vec3_dot(centre, f->camera.right), z = glms_vec3_dot(centre, f->camera.forward);
    float angle = atan2f(x, z) + asinf(fminf(AIR_REACH * PLANET_RADIUS / hypotf(x, z), 1));
    float edge = f->camera.focal * tanf(clamp(angle, -1.5f, 1.5f)) / f->camera.aspect;
    return (int)clamp((0.5f + 0.5f * edge) * (float)f->width + 1, 1, (float)f->width);
}

static void draw_backdrop(const rings *s, const scene_frame *f) {
    int split = right_of_globe(f);
    scene_pass(f, &(gfx_pass_desc){.program = s->backdrop, .scissor = {0, 0, split, f->height}});
    if (split < f->width)
        scene_pass(f, &(gfx_pass_desc){.program = s->backdrop_open,
                                       .scissor = {split, 0, f->width - split, f->height}});
}

static void draw_clumps(const rings *s, const scene_frame *f, const ice_in_view *ice) {
    gfx_buffer_write(f->gfx, s->ice.buffer, ice->clumps.items, ice->clumps.count);
    scene_pass(f, &(gfx_pass_desc){.program = s->clump,
                                   .buffer = s->ice.buffer,
                                   .quads = ice->clumps.count,
                                   .blend = GFX_BLEND_ADD});
}

static gfx_texture haze_target(const scene_frame *f, gfx_format format, bool mipmaps) {
    return scene_scratch(f, &(gfx_texture_desc){"ice haze", f->width / HAZE_SHRINK + 1,
                                                f->height / HAZE_SHRINK + 1, .format = format,
                                                .mipmaps = mipmaps});
}

// Over the backdrop, with the haze that they shade. Returns their depth.
static gfx_texture draw_chunks(const rings *s, const scene_frame *f, const ice_in_view *ice,
                               gfx_texture cover) {
    scene_provide(f, gfx_vec3("eye_velocity", flight_velocity(f)));
    mesh_layer layer = layer_begin(f);
    for (int i = 0; i < ICE_SHAPES; i++) {
        const chunk_shape *shape = &s->ice.shapes[i];
        gfx_input planes = gfx_array("planes", shape->planes, CHUNK_PLANES);
        gfx_input fractures = gfx_array("fractures", shape->fractures, CHUNK_FRACTURES);
        instances_draw(f, &ice->chunks[i],
                       &(gfx_pass_desc){.program = s->chunk,
                                        .inputs = GFX_INPUTS(planes, fractures),
                                        .target = layer.color,
                                        .depth = layer.depth});
        instances_draw(
            f, &ice->pebbles[i],
            &(gfx_pass_desc){.program = s->pebble, .target = layer.color, .depth = layer.depth});
    }
    gfx_texture depth = layer_resolve(f, layer);
    gfx_texture haze = haze_target(f, GFX_RGBA16F, false);
    scene_pass(f, &(gfx_pass_desc){.program = s->cover, .target = cover});
    scene_pass(f, &(gfx_pass_desc){.program = s->haze, .target = haze});
    scene_pass(f, &(gfx_pass_desc){.program = s->compose,
                                   .inputs = GFX_INPUTS(gfx_sampler("haze", haze)),
                                   .blend = GFX_BLEND_OVER});
    return depth;
}

static void provide_sun(const scene_frame *f) {
    float turn = SUN_TURN * smoothstep(0.04f, 0.45f, f->progress) +
                 SUN_CREEP * smoothstep(0.74f, 1.02f, f->progress);
    vec3s sun =
        vec3_from_angles(scene_float(f, "sun_azimuth") + turn, scene_float(f, "sun_elevation"));
    scene_provide(f, gfx_vec3("sun", sun));
    scene_provide(f, gfx_float("sun_turn", turn));
}

static void rings_draw(const void *state, const scene_frame *f) {
    const rings *s = state;
    provide_sun(f);
    draw_backdrop(s, f);
    scene_pass(f, &(gfx_pass_desc){.program = s->moon, .quads = 1, .blend = GFX_BLEND_OVER});

    gfx_texture cover = haze_target(f, GFX_R8, true), depth = {0};
    gfx_clear(f->gfx, cover);
    scene_provide(f, gfx_sampler("ice_cover", cover));
    float height = fabsf(f->camera.eye.y);
    if (height < ICE_RANGE) {
        ice_in_view ice = ice_gather(&s->ice, f);
        if (ice.clumps.count > 0) draw_clumps(s, f, &ice);
        if (ice.chunk_count > 0 || height < HAZE_RANGE) depth = draw_chunks(s, f, &ice, cover);
    }
    if (height < MOTE_RANGE)
        scene_pass(f, &(gfx_pass_desc){.program = s->mote,
                                       .target = f->hdr,
                                       .depth = depth,
                                       .depth_mode = GFX_DEPTH_TEST,
                                       .quads = (int)by_quality(f, 0.75f * MOTES, MOTES, MOTES),
                                       .blend = GFX_BLEND_ADD});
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
