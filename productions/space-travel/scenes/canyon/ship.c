// Only the fighter needs several samples to a pixel, so only a window round it gets them.
#include "ship.h"

#include "chase.h"

enum { TRAIL_POINTS = 16 }; // As trail.vert has it.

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
}

// The pixels that may show the hull. They come in few sizes, so that their textures are reused.
static gfx_rect window_round(const scene_frame *f, mat4s placement) {
    vec2s low = VEC2(f->camera.aspect, 1), high = glms_vec2_negate(low);
    for (int i = 0; i < 2 * COUNT_OF(OUTLINE); i++) {
        vec3s corner = glms_vec3_mul(OUTLINE[i / 2], VEC3(i % 2 ? -1 : 1, 1, 1));
        vec2s seen = glms_vec2(camera_project(&f->camera, glms_mat4_mulv3(placement, corner, 1)));
        low = glms_vec2_minv(low, seen);
        high = glms_vec2_maxv(high, seen);
    }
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

// Vapour hangs where each wing tip has been.
static void draw_trails(const canyon_ship *ship, const scene_frame *f) {
    const float LIFE = 0.3f; // Seconds.
    for (int wing = -1; wing <= 1; wing += 2) {
        vec3s tip = VEC3(2.78f * (float)wing, -0.62f, -0.5f), points[TRAIL_POINTS];
        for (int i = 0; i < TRAIL_POINTS; i++)
            points[i] = glms_mat4_mulv3(chase_placement(f, LIFE * (float)i / TRAIL_POINTS), tip, 1);
        scene_pass(f,
                   &(gfx_pass_desc){.program = ship->trail,
                                    .inputs = GFX_INPUTS(gfx_array("trail", points, TRAIL_POINTS)),
                                    .target = f->hdr,
                                    .blend = GFX_BLEND_ADD,
                                    .quads = TRAIL_POINTS - 1});
    }
}

void ship_draw(const canyon_ship *ship, const scene_frame *f) {
    instance_batch batch = fighter_batch(f, ship->model, chase_placement(f, 0), chase_thrust(f));
    // It is seen from behind, so its vapour and flames are all in front of it.
    draw_hull(ship, f, &batch);
    draw_trails(ship, f);
    fighter_draw_glow(f, ship->model, &batch, (gfx_texture){0});
}
