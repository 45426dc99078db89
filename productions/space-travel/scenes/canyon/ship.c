// Only the fighter needs several samples to a pixel, so only a window round it gets them.
#include "ship.h"

#include "chase.h"

enum { TRAIL_POINTS = 16 }; // As trail.vert has it.

void ship_load(canyon_ship *ship, scene_loader *load) {
    ship->model = scene_use(load, &fighter_part);
    ship->hull = scene_geometry_program(load, "kit/mesh.vert", "scenes/canyon/hull.frag");
    ship->paste = scene_program(load, "scenes/canyon/hull_paste.frag");
    ship->trail =
        scene_geometry_program(load, "scenes/canyon/trail.vert", "scenes/canyon/trail.frag");
}

// A square of pixels that holds a sphere. It comes in few sizes, so that its textures are reused.
static gfx_rect window_round(const scene_frame *f, vec3s centre, float radius) {
    vec3s seen = camera_project(&f->camera, centre);
    float half_height = 0.5f * (float)f->height;
    float across = 2.2f * half_height * radius * f->camera.focal / fmaxf(seen.z, radius);
    int step = f->height / 5 + 1, side = step * ((int)across / step + 1);
    return (gfx_rect){(int)(seen.x * half_height) + (f->width - side) / 2,
                      (int)(seen.y * half_height) + (f->height - side) / 2, side, side};
}

static gfx_texture window_texture(const scene_frame *f, gfx_rect window, gfx_format format,
                                  int samples) {
    return scene_scratch(f, &(gfx_texture_desc){.label = "fighter's window",
                                                .width = window.width,
                                                .height = window.height,
                                                .samples = samples,
                                                .format = format});
}

static void draw_hull(const canyon_ship *ship, const scene_frame *f, const instance_batch *batch,
                      gfx_texture depth) {
    const int SAMPLES = 4;
    mat4s placement = batch->list.items->transform;
    float radius = ship->model->hull.radius * glms_vec3_norm(glms_vec3(placement.col[0]));
    gfx_rect window = window_round(f, glms_vec3(placement.col[3]), radius);

    gfx_pass_desc pass = {.program = ship->hull,
                          .target = window_texture(f, window, GFX_RGBA16F, SAMPLES),
                          .depth = window_texture(f, window, GFX_DEPTH, SAMPLES),
                          .viewport = {-window.x, -window.y, f->width, f->height}};
    gfx_clear(f->gfx, pass.target);
    gfx_clear(f->gfx, pass.depth);
    instances_draw(f, batch, &pass);

    gfx_texture color = window_texture(f, window, GFX_RGBA16F, 0);
    gfx_texture distance = window_texture(f, window, GFX_DEPTH, 0);
    gfx_resolve(f->gfx, pass.target, color);
    gfx_resolve(f->gfx, pass.depth, distance);
    vec2s corner = VEC2((float)window.x, (float)window.y);
    scene_pass(f, &(gfx_pass_desc){.program = ship->paste,
                                   .inputs = GFX_INPUTS(gfx_sampler("layer_color", color),
                                                        gfx_sampler("layer_depth", distance),
                                                        gfx_vec2("corner", corner)),
                                   .target = f->hdr,
                                   .depth = depth,
                                   .depth_mode = GFX_DEPTH_REPLACE,
                                   .scissor = window,
                                   .blend = GFX_BLEND_OVER});
}

// Vapour hangs where each wing tip has been.
static void draw_trails(const canyon_ship *ship, const scene_frame *f, gfx_texture depth) {
    const float LIFE = 0.3f; // Seconds.
    for (int wing = -1; wing <= 1; wing += 2) {
        vec3s tip = VEC3(2.78f * (float)wing, -0.62f, -0.5f), points[TRAIL_POINTS];
        for (int i = 0; i < TRAIL_POINTS; i++)
            points[i] = glms_mat4_mulv3(chase_placement(f, LIFE * (float)i / TRAIL_POINTS), tip, 1);
        scene_pass(f,
                   &(gfx_pass_desc){.program = ship->trail,
                                    .inputs = GFX_INPUTS(gfx_array("trail", points, TRAIL_POINTS)),
                                    .target = f->hdr,
                                    .depth = depth,
                                    .depth_mode = GFX_DEPTH_TEST,
                                    .blend = GFX_BLEND_ADD,
                                    .quads = TRAIL_POINTS - 1});
    }
}

void ship_draw(const canyon_ship *ship, const scene_frame *f) {
    gfx_texture depth = scene_target(f, GFX_DEPTH, 1);
    gfx_clear(f->gfx, depth);
    instance_batch batch = fighter_batch(f, ship->model, chase_placement(f, 0), chase_thrust(f));
    draw_hull(ship, f, &batch, depth);
    draw_trails(ship, f, depth);
    fighter_draw_glow(f, ship->model, &batch, depth);
}
