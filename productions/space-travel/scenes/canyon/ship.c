// Draws the fighter and its wake.
#include "ship.h"

#include "chase.h"

enum { TRACK_POINTS = 32 }; // As track.glsl has it.
enum { SPRAY_JETS = 64, RIVER_DROPS = 1000, LAKE_DROPS = 3000 };

static const float SPRAY_SECONDS = 1.2f, CONTRAIL_SECONDS = 3, VAPOUR_SECONDS = 0.25f;

void ship_load(canyon_ship *ship, scene_loader *load) {
    ship->craft = lone_fighter_load(load, "scenes/canyon/hull.frag");
    ship->trail =
        scene_geometry_program(load, "scenes/canyon/trail.vert", "scenes/canyon/trail.frag");
    ship->spray =
        scene_geometry_program(load, "scenes/canyon/spray.vert", "scenes/canyon/spray.frag");
}

// Provides where a point of the fighter has been over the last `seconds`, and in w its afterburner.
static void provide_track(const scene_frame *f, vec3s point, float seconds) {
    vec4s *track = ARENA_NEW(f->scratch, vec4s, TRACK_POINTS);
    for (int i = 0; i < TRACK_POINTS; i++) {
        float ago = seconds * (float)i / (TRACK_POINTS - 1);
        track[i] = glms_vec4(glms_mat4_mulv3(chase_placement(f, ago), point, 1),
                             chase_afterburner(f, ago));
    }
    scene_provide(f, gfx_array("track", track, TRACK_POINTS));
    scene_provide(f, gfx_float("track_seconds", seconds));
}

// Lays mist over the picture, wherever the land is not nearer.
static void draw_mist(const scene_frame *f, gfx_texture depth, gfx_pass_desc pass) {
    pass.target = f->hdr;
    pass.depth = depth;
    pass.depth_mode = GFX_DEPTH_TEST;
    pass.blend = GFX_BLEND_OVER;
    scene_pass(f, &pass);
}

static void draw_trail(const canyon_ship *ship, const scene_frame *f, gfx_texture depth, vec3s from,
                       bool contrail) {
    provide_track(f, from, contrail ? CONTRAIL_SECONDS : VAPOUR_SECONDS);
    draw_mist(f, depth,
              (gfx_pass_desc){.program = ship->trail,
                              .inputs = GFX_INPUTS(gfx_int("contrail", contrail)),
                              .quads = TRACK_POINTS - 1});
}

static void draw_spray(const canyon_ship *ship, const scene_frame *f, gfx_texture depth,
                       int drops) {
    provide_track(f, VEC3(0, 0, -1), SPRAY_SECONDS);
    float mist_size = chase_over_lake(f) ? 0.25f : 1;
    draw_mist(
        f, depth,
        (gfx_pass_desc){.program = ship->spray,
                        .inputs = GFX_INPUTS(gfx_int("jets", SPRAY_JETS), gfx_int("drops", drops),
                                             gfx_float("mist_size", mist_size)),
                        .quads = SPRAY_JETS + drops});
}

static void draw_exhaust(const canyon_ship *ship, const scene_frame *f, gfx_texture depth,
                         const instance_batch *batch) {
    for (int engine = -1; engine <= 1; engine += 2)
        draw_trail(ship, f, depth, VEC3(0.74f * (float)engine, 0, -3), true);
    fighter_draw_glow(f, ship->craft.ship, batch, depth);
}

static instance_batch batch_of(const canyon_ship *ship, const scene_frame *f) {
    return fighter_batch(f, ship->craft.ship, chase_placement(f, 0), chase_thrust(f));
}

void ship_draw(const canyon_ship *ship, const scene_frame *f, gfx_texture depth) {
    instance_batch batch = batch_of(ship, f);
    // The hull leaves no depth for its wake to be tested against, so the farther goes first.
    bool astern =
        glms_mat4_mulv3(glms_mat4_inv(batch.list.items->transform), f->camera.eye, 1).z < 0;
    if (astern) lone_fighter_draw_hull(&ship->craft, f, &batch, depth);
    draw_spray(ship, f, depth, chase_over_lake(f) ? LAKE_DROPS : RIVER_DROPS);
    for (int wing = -1; wing <= 1; wing += 2)
        draw_trail(ship, f, depth, VEC3(2.78f * (float)wing, -0.62f, -0.5f), false);
    draw_exhaust(ship, f, depth, &batch);
    if (!astern) lone_fighter_draw_hull(&ship->craft, f, &batch, depth);
}

void ship_draw_mirrored(const canyon_ship *ship, const scene_frame *f, gfx_texture depth) {
    instance_batch batch = batch_of(ship, f);
    batch.models = &ship->craft.ship->plain_hull;
    // Until the lake, its own spray hides all but the reflection of its engines.
    if (chase_over_lake(f)) {
        instances_draw(
            f, &batch,
            &(gfx_pass_desc){.program = ship->craft.hull, .target = f->hdr, .depth = depth});
        draw_spray(ship, f, depth, 0);
    }
    draw_exhaust(ship, f, depth, &batch);
}
