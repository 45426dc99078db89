// End credits: vector balls ripple from figure to figure over a mirror floor while the names rise.
// They spell the title once more, then line up as the copper bars with which the intro opens.
#include "dance.h"

#include <stdlib.h>

enum { NEIGHBOURS = 6, BALL_ITEMS = 2 + 2 * NEIGHBOURS }; // As ball.glsl has it.

typedef struct {
    gfx_program stage, ball, scroller;
    gfx_buffer instances;
    shape shapes[SHAPES];
} credits;

typedef struct {
    float distance;
    int index;
} ranked;

static int nearest_first(const void *left, const void *right) {
    const ranked *a = left, *b = right;
    return a->distance != b->distance ? (a->distance < b->distance ? -1 : 1) : a->index - b->index;
}

static void rank_from(vec3s point, const ball *balls, ranked *order) {
    for (int i = 0; i < BALLS; i++)
        order[i] = (ranked){glms_vec3_distance(point, glms_vec3(balls[i].sphere)), i};
    qsort(order, BALLS, sizeof *order, nearest_first);
}

// From the back to the front, each ball and then the neighbours that it mirrors. A neighbour's
// weight falls to nothing as the next nearest comes to take its place, so none pops.
static void write_balls(const credits *s, const scene_frame *f) {
    ball balls[BALLS];
    ranked from_eye[BALLS], around[BALLS];
    vec4s *items = ARENA_NEW(f->scratch, vec4s, BALLS * BALL_ITEMS), *item = items;
    for (int i = 0; i < BALLS; i++) balls[i] = dance_ball(s->shapes, f, i);
    rank_from(f->camera.eye, balls, from_eye);
    for (int i = BALLS - 1; i >= 0; i--) {
        const ball *own = &balls[from_eye[i].index];
        *item++ = own->sphere;
        *item++ = own->tint;
        rank_from(glms_vec3(own->sphere), balls, around);
        for (int k = 1; k <= NEIGHBOURS; k++) {
            const ball *other = &balls[around[k].index];
            float lead = around[NEIGHBOURS + 1].distance - around[k].distance;
            *item++ = other->sphere;
            *item++ = glms_vec4(glms_vec3(other->tint), saturate(lead * 14));
        }
    }
    gfx_buffer_write(f->gfx, s->instances, items, BALLS * BALL_ITEMS);
}

static void credits_draw(const void *state, const scene_frame *f) {
    const credits *s = state;
    scene_provide(f, gfx_float("house_lights", dance_house_lights(f)));
    scene_pass(f, &(gfx_pass_desc){.program = s->stage});

    write_balls(s, f);
    gfx_texture depth = scene_target(f, GFX_DEPTH, 1);
    gfx_clear(f->gfx, depth);
    for (int side = -1; side <= 1; side += 2) {
        scene_pass(f, &(gfx_pass_desc){.program = s->ball,
                                       .quads = 1,
                                       .instances = BALLS,
                                       .buffer = s->instances,
                                       .target = f->hdr,
                                       .depth = depth,
                                       .blend = GFX_BLEND_OVER,
                                       .inputs = GFX_INPUTS(gfx_float("side", (float)side))});
    }
    scene_pass(f,
               &(gfx_pass_desc){.program = s->scroller,
                                .blend = GFX_BLEND_OVER,
                                .scissor = {f->width / 2, 0, f->width - f->width / 2, f->height}});
}

static void credits_load(void *state, scene_loader *load) {
    credits *s = state;
    s->stage = scene_program(load, "scenes/credits/stage.frag");
    s->ball = scene_geometry_program(load, "scenes/credits/ball.vert", "scenes/credits/ball.frag");
    s->scroller = scene_program(load, "scenes/credits/scroller.frag");
}

static void credits_bake(void *state, const scene_frame *f) {
    credits *s = state;
    s->instances = gfx_buffer_create(f->gfx);
    for (int kind = 0; kind < SHAPES; kind++) s->shapes[kind] = shape_make((shape_kind)kind);
}

static camera_pose credits_camera(const void *state, const scene_frame *f) {
    (void)state;
    return dance_camera(f);
}

const scene_desc scene_credits = {
    .name = "credits",
    .state_size = sizeof(credits),
    .params =
        (const param_desc[]){
            FLOAT_PARAM("focal", 2.4f, 0.8f, 5, "Focal length, in half frame heights"),
            NOTES_PARAM("kick", "kick", "What swells the balls and ripples the floor"),
            NOTES_PARAM("snare", "snare",
                        "What sends a glint through the balls and fires the beams"),
            {0}},
    .load = credits_load,
    .bake = credits_bake,
    .camera = credits_camera,
    .draw = credits_draw};
