// End credits: back at the intro's lake, mirror balls ripple from figure to figure under the ringed
// giant while the names rise. They spell the title, then line up as the bars that open the demo.
#include "common/ringed_giant.h"
#include "dance.h"
#include "shots.h"

#include <stdlib.h>

enum { NEIGHBOURS = 8, BALL_ITEMS = 2 + 2 * NEIGHBOURS };         // As ball.glsl has it.
enum { TRAIL_STRETCHES = 10, TRAIL_ITEMS = TRAIL_STRETCHES + 2 }; // As trail.vert has it.
enum { CORE_QUADS = 3 };                                          // An octagon.

typedef struct {
    gfx_program giant, stage, core, corona, trail, ball, bars, scroller;
    gfx_buffer instances, trails;
} credits;

typedef struct {
    float key;
    int index;
} ranked;

static int greatest_first(const void *left, const void *right) {
    const ranked *a = left, *b = right;
    return a->key != b->key ? (a->key > b->key ? -1 : 1) : a->index - b->index;
}

// The balls that loom largest from `own`, lamps counting double. Each shrinks to nothing as the
// next comes to take its place, so none pops.
static void write_neighbours(const ball *balls, const ball *own, vec4s *item) {
    ranked order[BALLS];
    for (int i = 0; i < BALLS; i++) {
        float range = glms_vec3_distance(glms_vec3(own->sphere), glms_vec3(balls[i].sphere));
        float size = balls[i].sphere.w * (1 + smoothstep(0.6f, 1, balls[i].tint.w));
        order[i] = (ranked){&balls[i] == own ? 0 : size / (range + 1e-3f), i};
    }
    qsort(order, BALLS, sizeof *order, greatest_first);
    for (int k = 0; k < NEIGHBOURS; k++) {
        ball other = balls[order[k].index];
        other.sphere.w *= smoothstep(1, 1.07f, order[k].key / (order[NEIGHBOURS].key + 1e-6f));
        *item++ = other.sphere;
        *item++ = other.tint;
    }
}

// From the back to the front, each ball and then the neighbours that it mirrors.
static void write_balls(const credits *s, const scene_frame *f) {
    ball balls[BALLS];
    ranked order[BALLS];
    for (int i = 0; i < BALLS; i++) {
        balls[i] = dance_ball(f, i);
        float range_sq = glms_vec3_distance2(f->camera.eye, glms_vec3(balls[i].sphere));
        order[i] = (ranked){range_sq - balls[i].sphere.w * balls[i].sphere.w, i};
    }
    qsort(order, BALLS, sizeof *order, greatest_first);
    vec4s *items = ARENA_NEW(f->scratch, vec4s, BALLS * BALL_ITEMS), *item = items;
    for (int i = 0; i < BALLS; i++, item += BALL_ITEMS) {
        const ball *own = &balls[order[i].index];
        item[0] = own->sphere;
        item[1] = own->tint;
        write_neighbours(balls, own, item + 2);
    }
    gfx_buffer_write(f->gfx, s->instances, items, BALLS * BALL_ITEMS);
}

// Ball `i` as it was so many stretches of its trail ago. A whole trail is briefer than a flight.
static ball ball_before(const scene_frame *f, int i, int stretches) {
    const float STRETCH_BEATS = 0.03f;
    scene_frame then = *f;
    then.progress -= STRETCH_BEATS * (float)stretches / DANCE_BEATS;
    then.beat = then.progress * then.beats;
    return dance_ball(&then, i);
}

// For each ball that is or has just been in flight, its tint and its last few places.
// Returns how many there are.
static int write_trails(const credits *s, const scene_frame *f) {
    vec4s *items = ARENA_NEW(f->scratch, vec4s, BALLS * TRAIL_ITEMS), *item = items;
    for (int i = 0; i < BALLS; i++) {
        ball now = dance_ball(f, i);
        if (now.flying <= 0 && ball_before(f, i, TRAIL_STRETCHES).flying <= 0) continue;
        *item++ = now.tint;
        for (int back = 0; back <= TRAIL_STRETCHES; back++) {
            ball was = ball_before(f, i, back);
            *item++ = glms_vec4(glms_vec3(was.sphere), was.flying * saturate(100 * was.sphere.w));
        }
    }
    gfx_buffer_write(f->gfx, s->trails, items, BALLS * TRAIL_ITEMS);
    return (int)(item - items) / TRAIL_ITEMS;
}

// The first ball has a corona while it is large and alight.
static void draw_corona(const credits *s, const scene_frame *f, gfx_pass_desc pass) {
    ball sun = dance_ball(f, 0);
    float sunshine = smoothstep(0.13f, 0.19f, sun.sphere.w) * smoothstep(0.5f, 1, sun.tint.w);
    pass.program = s->corona;
    pass.quads = 1;
    pass.inputs = GFX_INPUTS(gfx_vec4("sun", sun.sphere), gfx_float("sunshine", sunshine));
    if (sunshine > 0) scene_pass(f, &pass);
}

// The balls' solid middles go into the depth first, so that nothing is shaded behind them.
static gfx_texture draw_cores(const credits *s, const scene_frame *f) {
    gfx_texture depth = scene_target(f, GFX_DEPTH, 1);
    gfx_clear(f->gfx, depth);
    scene_pass(f, &(gfx_pass_desc){.program = s->core,
                                   .quads = CORE_QUADS,
                                   .instances = BALLS,
                                   .buffer = s->instances,
                                   .depth = depth});
    return depth;
}

static void draw_trails(const credits *s, const scene_frame *f, gfx_pass_desc pass) {
    pass.program = s->trail;
    pass.quads = TRAIL_STRETCHES;
    pass.instances = write_trails(s, f);
    pass.buffer = s->trails;
    pass.inputs = GFX_INPUTS(gfx_int("stretches", TRAIL_STRETCHES));
    if (pass.instances > 0) scene_pass(f, &pass);
}

static void draw_balls(const credits *s, const scene_frame *f, gfx_pass_desc pass) {
    pass.program = s->ball;
    pass.quads = 1;
    pass.instances = 2 * BALLS; // Their images in the water, then themselves.
    pass.buffer = s->instances;
    scene_pass(f, &pass);
}

static void draw_scroller(const credits *s, const scene_frame *f) {
    scene_pass(f,
               &(gfx_pass_desc){.program = s->scroller,
                                .blend = GFX_BLEND_OVER,
                                .scissor = {f->width / 2, 0, f->width - f->width / 2, f->height}});
}

static void credits_draw(const void *state, const scene_frame *f) {
    const credits *s = state;
    scene_provide(f, gfx_float("house_lights", shots_house_lights(f)));
    scene_provide(f, gfx_vec2("lens", shots_lens(f)));
    scene_provide(f, gfx_vec3("warm_light", dance_lights(f).warm));
    scene_provide(f, gfx_vec3("cool_light", dance_lights(f).cool));
    scene_provide(f, gfx_float("bar_tips", dance_bar_tips(f)));
    write_balls(s, f);

    gfx_clear(f->gfx, f->hdr);
    gfx_pass_desc pass = {.program = s->stage,
                          .target = f->hdr,
                          .depth = draw_cores(s, f),
                          .depth_mode = GFX_DEPTH_TEST};
    scene_pass(f, &pass);

    pass.blend = GFX_BLEND_OVER;
    draw_corona(s, f, pass);
    draw_trails(s, f, pass);
    draw_balls(s, f, pass);
    pass.program = s->bars;
    if (dance_beat(f) > DANCE_BEATS - 5) scene_pass(f, &pass);
    draw_scroller(s, f);
}

static void credits_load(void *state, scene_loader *load) {
    credits *s = state;
    scene_use(load, &part_ringed_giant);
    s->giant = scene_program(load, "scenes/credits/giant.frag");
    s->stage = scene_program(load, "scenes/credits/stage.frag");
    s->core = scene_geometry_program(load, "scenes/credits/core.vert", NULL);
    s->corona =
        scene_geometry_program(load, "scenes/credits/corona.vert", "scenes/credits/corona.frag");
    s->ball = scene_geometry_program(load, "scenes/credits/ball.vert", "scenes/credits/ball.frag");
    s->trail =
        scene_geometry_program(load, "scenes/credits/trail.vert", "scenes/credits/trail.frag");
    s->bars = scene_program(load, "scenes/credits/bars.frag");
    s->scroller = scene_program(load, "scenes/credits/scroller.frag");
}

static void credits_bake(void *state, const scene_frame *f) {
    credits *s = state;
    s->instances = gfx_buffer_create(f->gfx);
    s->trails = gfx_buffer_create(f->gfx);
    gfx_texture_desc desc = {
        .label = "giant", .width = 2048, .height = 1024, .format = GFX_RGBA8, .mipmaps = true};
    gfx_texture giant = gfx_texture_create(f->gfx, &desc);
    scene_pass(f, &(gfx_pass_desc){.program = s->giant, .target = giant});
    scene_provide(f, gfx_sampler("giant_picture", giant));
}

static camera_pose credits_camera(const void *state, const scene_frame *f) {
    (void)state;
    return shots_camera(f);
}

const scene_desc scene_credits = {
    .name = "credits",
    .state_size = sizeof(credits),
    .params =
        (const param_desc[]){
            FLOAT_PARAM("focal", 3, 0.8f, 5, "Focal length, in half frame heights"),
            NOTES_PARAM("kick", "kick", "What swells the lamps and ripples the dial"),
            NOTES_PARAM("snare", "snare", "What sends a glint through the balls"),
            {0}},
    .load = credits_load,
    .bake = credits_bake,
    .camera = credits_camera,
    .draw = credits_draw};
