// Draws the fighter and its wake. Only its hull needs several samples to a pixel, so only a window
// round it gets them.
#include "ship.h"

#include "chase.h"

enum { TRACK_POINTS = 32 }; // As track.glsl has it.
enum { SPRAY_JETS = 110, SPRAY_DROPS = 600 };

static const float SPRAY_SECONDS = 1.2f, CONTRAIL_SECONDS = 3, VAPOUR_SECONDS = 0.25f;

// The left half of a loose wrapping round the hull.
static const vec3s OUTLINE[] = {
    {{3, -0.8f, -0.8f}},    {{3, 0.1f, -0.8f}},    {{2.9f, -0.5f, 2}},
    {{2.9f, 0.1f, 2}},      {{1.4f, 1.3f, -2.5f}}, {{1.4f, 1.3f, -1}},
    {{1.4f, -0.9f, -2.5f}}, {{0.6f, 0.7f, 3.1f}},  {{0.6f, -0.6f, 3.1f}}};

void ship_load(canyon_ship *ship, scene_loader *load) {
    ship->model = scene_use(load, &fighter_part);
    ship->hull = scene_geometry_program(load, "kit/mesh.vert", "scenes/canyon/hull.frag");
    ship->paste = scene_program(load, "scenes/canyon/hull_paste.frag");
    ship->trail =
        scene_geometry_program(load, "scenes/canyon/trail.vert", "scenes/canyon/trail.frag");
    ship->spray =
        scene_geometry_program(load, "scenes/canyon/spray.vert", "scenes/canyon/spray.frag");
}

// The pixels that may show the hull. They come in few sizes, so that their textures are reused.
static gfx_rect window_round(const scene_frame *f, mat4s placement) {
    vec2s frame = VEC2(f->camera.aspect, 1), low = frame, high = glms_vec2_negate(frame);
    for (int i = 0; i < 2 * COUNT_OF(OUTLINE); i++) {
        vec3s corner = glms_vec3_mul(OUTLINE[i / 2], VEC3(i % 2 ? -1 : 1, 1, 1));
        vec3s seen = camera_project(&f->camera, glms_mat4_mulv3(placement, corner, 1));
        if (seen.z < f->camera.near_clip) return (gfx_rect){0, 0, f->width, f->height};
        low = glms_vec2_minv(low, glms_vec2(seen));
        high = glms_vec2_maxv(high, glms_vec2(seen));
    }
    low = glms_vec2_maxv(low, glms_vec2_negate(frame));
    high = glms_vec2_maxv(glms_vec2_minv(high, frame), low);
    float half_height = 0.5f * (float)f->height;
    vec2s size = glms_vec2_scale(glms_vec2_sub(high, low), half_height);
    int step = f->height / 6 + 1;
    return (gfx_rect){(int)((low.x + f->camera.aspect) * half_height),
                      (int)((low.y + 1) * half_height), step * ((int)(size.x + 1) / step + 1),
                      step * ((int)(size.y + 1) / step + 1)};
}

static gfx_texture window_texture(const scene_frame *f, gfx_rect window, gfx_format format,
                                  int samples) {
    return scene_scratch(f, &(gfx_texture_desc){.label = "fighter's window",
                                                .width = window.width,
                                                .height = window.height,
                                                .samples = samples,
                                                .format = format});
}

static void draw_hull(const canyon_ship *ship, const scene_frame *f, const instance_batch *batch) {
    int samples = (int)by_quality(f, 0, 4, 4);
    gfx_rect window = window_round(f, batch->list.items->transform);
    gfx_pass_desc pass = {.program = ship->hull,
                          .target = window_texture(f, window, GFX_RGBA16F, samples),
                          .depth = window_texture(f, window, GFX_DEPTH, samples),
                          .viewport = {-window.x, -window.y, f->width, f->height}};
    gfx_clear(f->gfx, pass.target);
    gfx_clear(f->gfx, pass.depth);
    instances_draw(f, batch, &pass);

    gfx_texture color = window_texture(f, window, GFX_RGBA16F, 0);
    gfx_resolve(f->gfx, pass.target, color);
    vec2s corner = VEC2((float)window.x, (float)window.y);
    scene_pass(f, &(gfx_pass_desc){.program = ship->paste,
                                   .inputs = GFX_INPUTS(gfx_sampler("layer_color", color),
                                                        gfx_vec2("corner", corner)),
                                   .target = f->hdr,
                                   .scissor = window,
                                   .blend = GFX_BLEND_OVER});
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

static void draw_trail(const canyon_ship *ship, const scene_frame *f, vec3s from, bool contrail) {
    provide_track(f, from, contrail ? CONTRAIL_SECONDS : VAPOUR_SECONDS);
    scene_pass(f, &(gfx_pass_desc){.program = ship->trail,
                                   .inputs = GFX_INPUTS(gfx_int("contrail", contrail)),
                                   .blend = GFX_BLEND_OVER,
                                   .quads = TRACK_POINTS - 1});
}

static void draw_spray(const canyon_ship *ship, const scene_frame *f, int drops) {
    provide_track(f, VEC3(0, 0, -1), SPRAY_SECONDS);
    scene_pass(f, &(gfx_pass_desc){
                      .program = ship->spray,
                      .inputs = GFX_INPUTS(gfx_int("jets", SPRAY_JETS), gfx_int("drops", drops)),
                      .blend = GFX_BLEND_OVER,
                      .quads = SPRAY_JETS + drops});
}

static void draw_exhaust(const canyon_ship *ship, const scene_frame *f,
                         const instance_batch *batch) {
    draw_trail(ship, f, VEC3(0, 0, -3), true);
    fighter_draw_glow(f, ship->model, batch, (gfx_texture){0});
}

static instance_batch batch_of(const canyon_ship *ship, const scene_frame *f) {
    return fighter_batch(f, ship->model, chase_placement(f, 0), chase_thrust(f));
}

void ship_draw(const canyon_ship *ship, const scene_frame *f) {
    instance_batch batch = batch_of(ship, f);
    // The wake has no depth to be tested against, so the farther of the two goes first.
    bool astern =
        glms_mat4_mulv3(glms_mat4_inv(batch.list.items->transform), f->camera.eye, 1).z < 0;
    if (astern) draw_hull(ship, f, &batch);
    draw_spray(ship, f, SPRAY_DROPS);
    for (int wing = -1; wing <= 1; wing += 2)
        draw_trail(ship, f, VEC3(2.78f * (float)wing, -0.62f, -0.5f), false);
    draw_exhaust(ship, f, &batch);
    if (!astern) draw_hull(ship, f, &batch);
}

void ship_draw_mirrored(const canyon_ship *ship, const scene_frame *f) {
    instance_batch batch = batch_of(ship, f);
    batch.models = &ship->model->plain_hull;
    // Until the lake, its own spray hides all but the reflection of its engines.
    if (chase_over_lake(f)) {
        gfx_texture_desc size = gfx_texture_info(f->gfx, f->hdr);
        size.format = GFX_DEPTH;
        gfx_pass_desc pass = {
            .program = ship->hull, .target = f->hdr, .depth = scene_scratch(f, &size)};
        gfx_clear(f->gfx, pass.depth);
        instances_draw(f, &batch, &pass);
        draw_spray(ship, f, 0);
    }
    draw_exhaust(ship, f, &batch);
}
