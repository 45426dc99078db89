// Galaxy: a grand spiral seen from above, then a dive into its disc and a run toward the core.
// Everything is in the frame that turns with the arms, where the disc is 1 in radius.
#include "common/spiral.h"

enum { ORBITS = 1000 }; // As in common/spiral_shape.glsl.
enum { FIELD_STARS = 9000, CLOUD_COLUMNS = 64, CLOUD_ROWS = 80, TOP_RANK = 3 };

typedef struct {
    spiral galaxy;
    gfx_program cloud_shapes, cloud_sites;
    gfx_program field, cloud, disc, stars;
} galaxy;

static void galaxy_load(void *state, scene_loader *load) {
    galaxy *s = state;
    s->galaxy = spiral_load(load);
    s->cloud_shapes = scene_program(load, "scenes/galaxy/cloud_shapes.frag");
    s->cloud_sites = scene_program(load, "scenes/galaxy/cloud_sites.frag");
    s->field = scene_geometry_program(load, "scenes/galaxy/field.vert", "scenes/galaxy/field.frag");
    s->cloud = scene_geometry_program(load, "scenes/galaxy/cloud.vert", "scenes/galaxy/cloud.frag");
    s->disc = scene_program(load, "scenes/galaxy/disc.frag");
    s->stars = scene_geometry_program(load, "scenes/galaxy/stars.vert", "scenes/galaxy/stars.frag");
}

static void bake_clouds(const galaxy *s, const scene_frame *f) {
    gfx_texture shapes =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"cloud shapes", 2048, 1024,
                                                       .format = GFX_RGBA8, .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->cloud_shapes, .target = shapes});
    scene_provide(f, gfx_sampler("cloud_shapes", shapes));

    gfx_texture sites =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"cloud sites", CLOUD_COLUMNS, CLOUD_ROWS,
                                                       .format = GFX_RGBA32F});
    vec3s eye = spiral_flight(0.75f).eye;
    vec2s approach = glms_vec2_normalize(VEC2(eye.x, eye.z));
    scene_pass(f, &(gfx_pass_desc){.program = s->cloud_sites,
                                   .target = sites,
                                   .inputs = GFX_INPUTS(gfx_vec2("approach", approach))});
    scene_provide(f, gfx_sampler("cloud_sites", sites));
}

static void galaxy_bake(void *state, const scene_frame *f) {
    const galaxy *s = state;
    spiral_bake(&s->galaxy, f,
                (spiral_desc){.map_size = 2048,
                              .stars = scene_int(f, "stars"),
                              .twist = scene_float(f, "twist"),
                              .gas = scene_float(f, "gas")});
    bake_clouds(s, f);
}

static camera_pose galaxy_camera(const void *state, const scene_frame *f) {
    (void)state;
    return spiral_flight(f->progress);
}

// From above the map shows the clouds well enough. They stand up as the camera comes down.
static void draw_clouds(const galaxy *s, const scene_frame *f) {
    float relief = smoothstep(0.45f, 0.1f, f->camera.eye.y);
    gfx_texture picture = scene_target(f, GFX_RGBA16F, by_quality(f, 0.4f, 1, 1));
    gfx_clear(f->gfx, picture);
    if (relief > 0) {
        scene_pass(f, &(gfx_pass_desc){.program = s->cloud,
                                       .target = picture,
                                       .blend = GFX_BLEND_OVER,
                                       .quads = CLOUD_COLUMNS * CLOUD_ROWS,
                                       .inputs = GFX_INPUTS(gfx_float("relief", relief))});
    }
    scene_provide(f, gfx_sampler("cloud_picture", picture));
}

// See stars.vert for the ranks and their windows.
static void draw_stars(const galaxy *s, const scene_frame *f, int rank) {
    bool top = rank == TOP_RANK;
    int stride = 1 << rank, along = (scene_int(f, "stars") - 1) / (ORBITS * stride) + 1;
    float sight = top ? 100 : 0.36f * (float)stride;
    if (f->camera.eye.y > sight) return;
    int columns = top ? ORBITS / stride : 300, rows = top ? along : min_int(along, 120);
    scene_pass(f, &(gfx_pass_desc){
                      .program = s->stars,
                      .blend = GFX_BLEND_ADD,
                      .points = columns * rows,
                      .inputs = GFX_INPUTS(gfx_int("rank", rank), gfx_int("top_rank", top),
                                           gfx_float("sight", sight),
                                           gfx_vec2("window", VEC2((float)columns, (float)rows)))});
}

static void galaxy_draw(const void *state, const scene_frame *f) {
    const galaxy *s = state;
    float nearness = smoothstep(0.7f, 0.1f, glms_vec3_norm(f->camera.eye));
    scene_provide(f, gfx_float("adaptation", mix(1, 0.5f, nearness)));
    draw_clouds(s, f);
    gfx_clear(f->gfx, f->hdr);
    scene_pass(f,
               &(gfx_pass_desc){.program = s->field, .blend = GFX_BLEND_ADD, .quads = FIELD_STARS});
    scene_pass(f, &(gfx_pass_desc){.program = s->disc, .blend = GFX_BLEND_OVER});
    for (int rank = 0; rank <= TOP_RANK; rank++) draw_stars(s, f, rank);
}

const scene_desc scene_galaxy = {
    .name = "galaxy",
    .state_size = sizeof(galaxy),
    .params =
        (const param_desc[]){
            INT_PARAM("stars", SPIRAL_STARS, 1000, 4000000, "Stars on their orbits"),
            FLOAT_PARAM("twist", SPIRAL_TWIST, 0, 8, "How tightly the orbits wind the arms"),
            FLOAT_PARAM("gas", 1, 0, 4, "Light of the pink nurseries"),
            FLOAT_PARAM("dust", 1, 0, 4, "Darkness of the lanes"),
            {0}},
    .load = galaxy_load,
    .bake = galaxy_bake,
    .camera = galaxy_camera,
    .draw = galaxy_draw};
