// Galaxy: a grand spiral seen from above, then a dive into its disc and a run toward the core.
// Everything is in the frame that turns with the arms, where the disc is 1 in radius.
#include "common/plasma.h"
#include "common/spiral.h"

enum { ORBITS = 1000 }; // As in common/spiral_shape.glsl.
enum {
    FIELD_STARS = 9000,
    BULGE_STARS = 18000,
    CLUSTER_STARS = 2400,
    CLOUD_COLUMNS = 64,
    CLOUD_ROWS = 64,
    TOP_RANK = 2
};

static const float SUNRISE = 0.875f; // The progress at which the core clears the dust: a bar line.
static const float AMONG_CLOUDS = 0.1f; // The height below which there are shafts. As in glow.glsl.
static const float SHEET_BLURS = 0.06f; // The height below which the sheet shows no fine detail.

// The most rows that each soft layer is worth. Film has four times as many.
enum { BLURRED_SHEET_ROWS = 400, GLOW_ROWS = 270, COVER_ROWS = 200, SHAFT_ROWS = 90 };

typedef struct {
    spiral galaxy;
    gfx_program cloud_shapes, cloud_sites;
    gfx_program field, cloud, cloud_cover, shafts, stars, bulge, cluster;
    gfx_program glow, sheet, sky;
} galaxy;

static void galaxy_load(void *state, scene_loader *load) {
    galaxy *s = state;
    scene_use(load, &plasma_part);
    s->galaxy = spiral_load(load);
    s->cloud_shapes = scene_program(load, "scenes/galaxy/cloud_shapes.frag");
    s->cloud_sites = scene_program(load, "scenes/galaxy/cloud_sites.frag");
    s->field = scene_geometry_program(load, "scenes/galaxy/field.vert", "scenes/galaxy/field.frag");
    s->cloud = scene_geometry_program(load, "scenes/galaxy/cloud.vert", "scenes/galaxy/cloud.frag");
    s->cloud_cover =
        scene_geometry_program(load, "scenes/galaxy/cloud.vert", "scenes/galaxy/cloud_cover.frag");
    s->shafts = scene_program(load, "scenes/galaxy/shafts.frag");
    s->cluster =
        scene_geometry_program(load, "scenes/galaxy/cluster.vert", "scenes/galaxy/field.frag");
    s->glow = scene_program(load, "scenes/galaxy/glow.frag");
    s->sheet = scene_geometry_program(load, "scenes/galaxy/sheet.vert", "scenes/galaxy/sheet.frag");
    s->sky = scene_program(load, "scenes/galaxy/sky.frag");
    s->stars = scene_geometry_program(load, "scenes/galaxy/stars.vert", "scenes/galaxy/stars.frag");
    s->bulge = scene_geometry_program(load, "scenes/galaxy/bulge.vert", "scenes/galaxy/stars.frag");
}

static void bake_clouds(const galaxy *s, const scene_frame *f) {
    gfx_texture shapes =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"cloud shapes", 2040, 2040,
                                                       .format = GFX_RGBA8, .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->cloud_shapes, .target = shapes});
    scene_provide(f, gfx_sampler("cloud_shapes", shapes));

    gfx_texture sites =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"cloud sites", CLOUD_COLUMNS, CLOUD_ROWS,
                                                       .format = GFX_RGBA32F});
    scene_provide(f, gfx_vec2("approach", VEC2(sinf(SPIRAL_LANE), cosf(SPIRAL_LANE))));
    scene_pass(f, &(gfx_pass_desc){.program = s->cloud_sites, .target = sites});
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

// For a layer that needs no more than `rows`, and at low quality no more than half of the frame's.
static gfx_texture soft_target(const scene_frame *f, gfx_format format, int rows) {
    float most = by_quality(f, 1, 1, 4) * (float)rows / (float)f->height;
    return scene_target(f, format, fminf(by_quality(f, 0.5f, 1, 1), most));
}

static void draw_clouds(const scene_frame *f, gfx_program program, gfx_texture target,
                        bool with_gas) {
    scene_pass(f, &(gfx_pass_desc){.program = program,
                                   .target = target,
                                   .blend = GFX_BLEND_OVER,
                                   .quads = CLOUD_COLUMNS * CLOUD_ROWS,
                                   .inputs = GFX_INPUTS(gfx_int("with_gas", with_gas))});
}

// What the clouds hide, and the shafts of light that pass between them.
static void draw_cover(const galaxy *s, const scene_frame *f, float relief) {
    gfx_texture cover = soft_target(f, GFX_RGBA16F, COVER_ROWS);
    gfx_clear(f->gfx, cover);
    if (relief > 0) draw_clouds(f, s->cloud_cover, cover, false);
    scene_provide(f, gfx_sampler("cloud_cover", cover));

    gfx_texture shafts = soft_target(f, GFX_R16F, SHAFT_ROWS);
    if (f->camera.eye.y < AMONG_CLOUDS)
        scene_pass(f, &(gfx_pass_desc){.program = s->shafts, .target = shafts});
    else
        gfx_clear(f->gfx, shafts);
    scene_provide(f, gfx_sampler("shafts", shafts));
}

// How many rows of the frame, from the bottom, the sheet reaches into.
static int sheet_rows(const scene_frame *f) {
    enum { RIM_POINTS = 256 };
    const float RIM = 1.4f;    // SPIRAL_REACH in common/spiral_shape.glsl.
    const float MARGIN = 0.2f; // Screen units: more than lies between two of the points.
    float top = -1;
    for (int i = 0; i < RIM_POINTS; i++) {
        vec3s rim = glms_vec3_scale(vec3_from_angles(TAU * (float)i / RIM_POINTS, 0), RIM);
        vec3s seen = camera_project(&f->camera, rim);
        if (seen.z > 0 && fabsf(seen.x) < f->camera.aspect + MARGIN) top = fmaxf(top, seen.y);
    }
    return max_int((int)ceilf((0.5f + 0.5f * fminf(top, 1)) * (float)f->height), 1);
}

// Covers the frame, and leaves in its alpha how much of the sky is hidden.
static void draw_disc(const galaxy *s, const scene_frame *f) {
    gfx_texture glow = soft_target(f, GFX_RGBA16F, GLOW_ROWS);
    scene_pass(f, &(gfx_pass_desc){.program = s->glow, .target = glow});
    scene_provide(f, gfx_sampler("soft_light", glow));
    if (f->camera.eye.y < SHEET_BLURS) {
        gfx_texture blurred = soft_target(f, GFX_RGBA16F, BLURRED_SHEET_ROWS);
        scene_pass(f, &(gfx_pass_desc){.program = s->sheet, .quads = 1, .target = blurred});
        gfx_stretch(f->gfx, blurred, f->hdr);
        return;
    }
    int rim = sheet_rows(f);
    scene_pass(f,
               &(gfx_pass_desc){.program = s->sheet, .quads = 1, .scissor = {0, 0, f->width, rim}});
    if (rim == f->height) return;
    scene_pass(f,
               &(gfx_pass_desc){.program = s->sky, .scissor = {0, rim, f->width, f->height - rim}});
}

// See stars.vert for the ranks and their windows.
static void draw_stars(const galaxy *s, const scene_frame *f, int rank) {
    bool top = rank == TOP_RANK;
    int stride = 1 << rank, along = (scene_int(f, "stars") - 1) / (ORBITS * stride) + 1;
    float sight = top ? 100 : 0.36f * (float)stride;
    float shown = smoothstep(0.5f * sight, 0.3f * sight, f->camera.eye.y);
    if (shown <= 0) return;
    // From above, the map's grain stands in for the fainter half.
    float fainter_half =
        by_quality(f, rank > 0 ? 1 : 0, 1, 1) * smoothstep(0.3f, 0.12f, f->camera.eye.y);
    int row_step = fainter_half > 0 ? 1 : rank == 0 && f->quality == QUALITY_LOW ? 4 : 2;
    int columns = top ? ORBITS / stride : 300, rows = top ? along : min_int(along, 120);
    scene_pass(f, &(gfx_pass_desc){
                      .program = s->stars,
                      .blend = GFX_BLEND_ADD,
                      .points = columns * ((rows + row_step - 1) / row_step),
                      .inputs = GFX_INPUTS(gfx_int("rank", rank), gfx_int("top_rank", top),
                                           gfx_float("sight", sight), gfx_int("row_step", row_step),
                                           gfx_vec2("shown", VEC2(shown, shown * fainter_half)),
                                           gfx_vec2("window", VEC2((float)columns, (float)rows)))});
}

// Time runs fast while the whole disc is in view, so that it is seen to flow, and slows on the way
// down, so that the clouds do not race past.
static float travel(const scene_frame *f) {
    const float HIGH_SPEED = 0.026f, LOW_SPEED = 0.002f; // Radii of the disc a second.
    const float LEVELLED = 0.68f;                        // The progress at which it has slowed.
    float to_go = fmaxf(LEVELLED - f->progress, 0);
    return scene_float(f, "orbit_speed") * f->duration *
           (LOW_SPEED * (f->progress - SUNRISE) - HIGH_SPEED * to_go * to_go / (2 * LEVELLED));
}

static void galaxy_draw(const void *state, const scene_frame *f) {
    const galaxy *s = state;
    float nearness = smoothstep(0.9f, 0.1f, glms_vec3_norm(f->camera.eye));
    scene_provide(f, gfx_float("adaptation", mix(1.15f, 0.8f, nearness)));
    scene_provide(f, gfx_float("sunrise", 1 + 0.7f * smoothstep(SUNRISE - 0.015f, SUNRISE + 0.015f,
                                                                f->progress)));
    // From above the map shows enough. Clouds and the bulge stand up as the camera comes down.
    float relief = smoothstep(0.4f, 0.15f, f->camera.eye.y);
    scene_provide(f, gfx_float("relief", relief));
    scene_provide(f, gfx_float("travel", travel(f)));
    draw_cover(s, f, relief);
    draw_disc(s, f);
    int field = (int)(FIELD_STARS * by_quality(f, 0.35f, 1, 1));
    scene_pass(f, &(gfx_pass_desc){.program = s->field, .blend = GFX_BLEND_UNDER, .quads = field});
    if (relief > 0) draw_clouds(f, s->cloud, f->hdr, true);
    for (int rank = 0; rank <= TOP_RANK; rank++) draw_stars(s, f, rank);
    if (relief <= 0) return;
    int giants = (int)(BULGE_STARS * by_quality(f, mix(0.15f, 1, nearness), 1, 1) * relief) + 1;
    scene_pass(f, &(gfx_pass_desc){.program = s->bulge, .blend = GFX_BLEND_ADD, .points = giants});
    scene_pass(
        f, &(gfx_pass_desc){.program = s->cluster, .blend = GFX_BLEND_ADD, .quads = CLUSTER_STARS});
}

const scene_desc scene_galaxy = {
    .name = "galaxy",
    .state_size = sizeof(galaxy),
    .params =
        (const param_desc[]){
            INT_PARAM("stars", SPIRAL_STARS, 1000, 4000000,
                      "Stars baked into the map; only the bright and near ones orbit as points"),
            FLOAT_PARAM("twist", SPIRAL_TWIST, 0, 8, "How tightly the orbits wind the arms"),
            FLOAT_PARAM("gas", 1, 0, 4, "Light of the pink nurseries"),
            FLOAT_PARAM("dust", 1, 0, 4, "Darkness of the lanes"),
            FLOAT_PARAM("orbit_speed", 1, 0, 8,
                        "How fast stars, gas and dust stream through the arms"),
            {0}},
    .load = galaxy_load,
    .bake = galaxy_bake,
    .camera = galaxy_camera,
    .draw = galaxy_draw};
