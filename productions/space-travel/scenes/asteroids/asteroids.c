// Asteroid chase: the fighter slaloms through a backlit belt, in and out of the rocks' shadows,
// then climbs the night side of a colossus and meets the sunrise. Its engines answer the kick.
#include "common/fighter.h"
#include "rock_field.h"

#include <orrery/layer.h>
#include <orrery/scene.h>
#include <orrery/shadow.h>

enum { ATLAS_SIZE = 3 * 512, REGOLITH_SIZE = 1024 }; // As in rock_map.glsl.
enum { MOTES = 600, TRAIL_POINTS = 12, FLARE_ELEMENTS = 9 };

#define SHUTTER_SECONDS 0.02f
#define TRAIL_LENGTH 2.2f

typedef struct {
    const fighter *ship;
    slalom plan;
    rock_field belt;
    gfx_program shape, surface, regolith_height, regolith, dust;
    gfx_program caster, rocks, plain_rocks, far_rocks, gravel, hull;
    gfx_program sky_mask, shafts, haze, visibility, backdrop, covered, motes, trails, flare;
} asteroids;

#define SHADER(name) "scenes/asteroids/" name

static void asteroids_load(void *state, scene_loader *load) {
    asteroids *s = state;
    s->ship = scene_use(load, &fighter_part);
    s->shape = scene_program(load, SHADER("rock_shape.frag"));
    s->surface = scene_program(load, SHADER("rock_surface.frag"));
    s->regolith_height = scene_program(load, SHADER("regolith_height.frag"));
    s->regolith = scene_program(load, SHADER("regolith.frag"));
    s->dust = scene_program(load, SHADER("dust.frag"));
    s->caster = scene_geometry_program(load, SHADER("rock.vert"), NULL);
    s->rocks = scene_geometry_program(load, SHADER("rock.vert"), SHADER("rock.frag"));
    s->plain_rocks = scene_geometry_program(load, SHADER("rock.vert"), SHADER("plain_rock.frag"));
    s->far_rocks = scene_geometry_program(load, SHADER("rock.vert"), SHADER("far_rock.frag"));
    s->gravel = scene_geometry_program(load, SHADER("gravel.vert"), SHADER("gravel.frag"));
    s->hull = scene_geometry_program(load, "kit/mesh.vert", SHADER("hull.frag"));
    s->sky_mask = scene_program(load, SHADER("sky_mask.frag"));
    s->shafts = scene_program(load, SHADER("shafts.frag"));
    s->haze = scene_program(load, SHADER("haze.frag"));
    s->visibility = scene_program(load, SHADER("visibility.frag"));
    s->backdrop = scene_program(load, SHADER("backdrop.frag"));
    s->covered = scene_program(load, SHADER("backdrop_covered.frag"));
    s->motes = scene_geometry_program(load, SHADER("mote.vert"), SHADER("streak.frag"));
    s->trails = scene_geometry_program(load, SHADER("trail.vert"), SHADER("streak.frag"));
    s->flare = scene_geometry_program(load, SHADER("flare.vert"), SHADER("flare.frag"));
}

// Draws `program` into `target`, which later passes then know as `name`.
static void provide_pass(const scene_frame *f, gfx_program program, const char *name,
                         gfx_texture target) {
    scene_pass(f, &(gfx_pass_desc){.program = program, .target = target});
    scene_provide(f, gfx_sampler(name, target));
}

static void bake_map(const scene_frame *f, gfx_program program, gfx_texture_desc desc) {
    provide_pass(f, program, desc.label, gfx_texture_create(f->gfx, &desc));
}

static void asteroids_bake(void *state, const scene_frame *f) {
    asteroids *s = state;
    s->plan = slalom_plan(f);
    s->belt = rock_field_scatter(f, &s->plan);
    scene_provide(f, gfx_vec3("to_sun", TO_SUN));

    bake_map(f, s->shape,
             (gfx_texture_desc){"rock_shapes", ATLAS_SIZE, ATLAS_SIZE, .format = GFX_R32F});
    bake_map(f, s->surface,
             (gfx_texture_desc){"rock_surfaces", ATLAS_SIZE, ATLAS_SIZE, .format = GFX_RGBA8,
                                .mipmaps = true});
    bake_map(
        f, s->regolith_height,
        (gfx_texture_desc){"regolith_heights", REGOLITH_SIZE, REGOLITH_SIZE, .format = GFX_R32F});
    bake_map(f, s->regolith,
             (gfx_texture_desc){"regolith", REGOLITH_SIZE, REGOLITH_SIZE, .format = GFX_RGBA8,
                                .wrap = GFX_WRAP_REPEAT, .mipmaps = true});
    bake_map(f, s->dust, (gfx_texture_desc){"dust_map", 1536, 512, .wrap = GFX_WRAP_REPEAT_X});
}

static camera_pose asteroids_camera(const void *state, const scene_frame *f) {
    const asteroids *s = state;
    return slalom_camera(&s->plan, f);
}

// A tight cascade round the fighter, and a wide one over the field that the camera faces.
static void cast_shadows(const asteroids *s, const scene_frame *f, const rock_meshes *rocks,
                         const instance_batch *ship) {
    const float WIDE = 56;
    shadow_map map = shadow_begin(
        f, &(shadow_desc){
               .to_light = TO_SUN,
               .cascades = {{glms_vec3(ship->list.items->transform.col[3]), 2.2f},
                            {vec3_along(f->camera.eye, f->camera.forward, 0.65f * WIDE), WIDE}},
               .reach = 110,
               .softness = scene_float(f, "softness"),
           });
    instance_batch near = rock_field_casters(f, rocks->near);
    instance_batch far = rock_field_casters(f, rocks->far);
    shadow_cast(f, &map, &near, s->caster);
    shadow_cast(f, &map, &far, s->caster);
    shadow_cast(f, &map, ship, s->ship->caster);
}

// Returns the depth.
static gfx_texture draw_meshes(const asteroids *s, const scene_frame *f, const rock_meshes *rocks,
                               const instance_batch *ship) {
    mesh_layer layer = layer_begin(f);
    gfx_pass_desc pass = {.program = s->hull, .target = layer.color, .depth = layer.depth};
    instances_draw(f, ship, &pass);
    pass.program = f->quality == QUALITY_LOW ? s->plain_rocks : s->rocks;
    instances_draw(f, &rocks->near, &pass);
    pass.program = s->far_rocks;
    instances_draw(f, &rocks->far, &pass);

    layer = layer_flatten(f, layer);
    pass.target = layer.color;
    pass.depth = layer.depth;
    pass.program = s->gravel;
    float faintest = by_quality(f, 1.0f, 0.55f, 0.55f);
    pass.quads = rock_field_gravel(f, &s->belt, faintest);
    pass.buffer = s->belt.gravel;
    pass.inputs =
        GFX_INPUTS(gfx_float("smallest_mesh", rocks->far.models->coarser_below[MODEL_LEVELS - 1]),
                   gfx_float("faintest", faintest));
    pass.blend = GFX_BLEND_OVER;
    pass.depth_mode = GFX_DEPTH_TEST;
    if (pass.quads) scene_pass(f, &pass);
    return layer_resolve(f, layer);
}

// The dust's glow, combed into shafts by two radial blurs of the open sky.
static void draw_haze(const asteroids *s, const scene_frame *f) {
    float scale = by_quality(f, 0.25f, 0.33f, 0.5f);
    provide_pass(f, s->sky_mask, "open_sky", scene_target(f, GFX_R8, scale));
    provide_pass(
        f, s->visibility, "sun_visibility",
        scene_scratch(f, &(gfx_texture_desc){"sun's visibility", 1, 1, .format = GFX_R16F}));
    provide_pass(f, s->shafts, "short_shafts", scene_target(f, GFX_R8, scale));
    provide_pass(f, s->haze, "haze", scene_target(f, GFX_RGBA16F, scale));
}

// In two passes, so that no stars are worked out behind the rocks.
static void draw_backdrop(const asteroids *s, const scene_frame *f, gfx_texture depth) {
    gfx_pass_desc pass = {
        .program = s->backdrop, .target = f->hdr, .depth = depth, .depth_mode = GFX_DEPTH_TEST};
    scene_pass(f, &pass);
    pass.program = s->covered;
    pass.depth_mode = GFX_DEPTH_COVERED;
    scene_pass(f, &pass);
}

// What shows the speed: motes that rush past, and the trails of the wing tips.
static void draw_streaks(const asteroids *s, const scene_frame *f, gfx_texture depth) {
    float flown = slalom_distance(f), exposed = SHUTTER_SECONDS * scene_float(f, "speed");
    vec3s travel =
        glms_vec3_sub(slalom_point(&s->plan, flown), slalom_point(&s->plan, flown - exposed));
    vec4s trail[2][TRAIL_POINTS];
    for (int i = 0; i < TRAIL_POINTS; i++) {
        float age = (float)i / (TRAIL_POINTS - 1);
        float laid_at = flown - TRAIL_LENGTH * age * age;
        mat4s pose = slalom_pose(&s->plan, laid_at);
        // They show in the turns, when the wings are off the level.
        float strength = 0.1f + saturate(1.3f * fabsf(pose.col[0].y) / FIGHTER_SCALE);
        for (int side = 0; side < 2; side++) {
            vec3s tip = glms_vec3_mul(FIGHTER_WING_TIP, VEC3(side ? -1 : 1, 1, 1));
            trail[side][i] = glms_vec4(glms_mat4_mulv3(pose, tip, 1), strength);
        }
    }
    gfx_pass_desc pass = {
        .program = s->motes,
        .inputs =
            GFX_INPUTS(gfx_vec3("travel", travel), gfx_array("trail", trail, 2 * TRAIL_POINTS)),
        .target = f->hdr,
        .depth = depth,
        .depth_mode = GFX_DEPTH_TEST,
        .blend = GFX_BLEND_ADD,
        .quads = MOTES,
    };
    scene_pass(f, &pass);
    pass.program = s->trails;
    pass.quads = 2 * (TRAIL_POINTS - 1);
    scene_pass(f, &pass);
}

static void asteroids_draw(const void *state, const scene_frame *f) {
    const asteroids *s = state;
    float thrust = slalom_thrust(f);
    mat4s pose = slalom_pose(&s->plan, slalom_distance(f));
    instance_batch ship = fighter_batch(f, s->ship, pose, thrust);
    rock_meshes rocks = rock_field_meshes(f, &s->belt);
    rock_field_add_outriders(&rocks, f, glms_vec3(pose.col[3]));
    scene_provide(f,
                  gfx_vec4("exhaust", glms_vec4(glms_mat4_mulv3(pose, VEC3(0, 0, -3), 1), thrust)));

    cast_shadows(s, f, &rocks, &ship);
    gfx_texture depth = draw_meshes(s, f, &rocks, &ship);
    draw_haze(s, f);
    draw_backdrop(s, f, depth);
    draw_streaks(s, f, depth);
    fighter_draw_glow(f, s->ship, &ship, depth);
    scene_pass(
        f, &(gfx_pass_desc){.program = s->flare, .quads = FLARE_ELEMENTS, .blend = GFX_BLEND_ADD});
}

const scene_desc scene_asteroids = {
    .name = "asteroids",
    .state_size = sizeof(asteroids),
    .params =
        (const param_desc[]){
            FLOAT_PARAM("speed", 36.5f, 0, 100, "Units a second; the fighter is 2.5 long"),
            FLOAT_PARAM("density", 1, 0, 4, "Multiplies the number of background rocks"),
            FLOAT_PARAM("spread", 170, 30, 500, "How far to each side the field reaches"),
            FLOAT_PARAM("skim_spacing", 70, 35, 200, "From one skimmed rock to the next"),
            FLOAT_PARAM("skim_distance", 3, 3, 15, "How near the path comes to each"),
            FLOAT_PARAM("lag", 0.05f, 0, 0.5f, "Seconds by which the camera trails"),
            FLOAT_PARAM("softness", 0.02f, 0, 1, "Half the width of a shadow's edge"),
            NOTES_PARAM("engines", "kick", "What makes the engines surge"),
            {0}},
    .load = asteroids_load,
    .bake = asteroids_bake,
    .camera = asteroids_camera,
    .draw = asteroids_draw,
};
