// End credits: vector balls ripple from figure to figure over a mirror floor while the names rise.
// They spell the title once more, then line up as the copper bars with which the intro opens.
#include "shapes.h"

#include <stdlib.h>

enum { FIGURE_BEATS = 8, NEIGHBOURS = 6, BALL_ITEMS = 2 + 2 * NEIGHBOURS }; // As ball.glsl has it.

static const float HOVER = 1.32f; // The cluster's height above the floor.

typedef struct {
    gfx_program stage, ball, scroller;
    gfx_buffer instances;
    shape shapes[SHAPES];
} credits;

typedef struct {
    vec4s sphere, tint;
} ball;

// ---- The dance ----

static int last_figure(const scene_frame *f) {
    return max_int((int)ceilf(f->beats / FIGURE_BEATS) - 1, 1);
}

// The six shapes go round and round, until the last two figures.
static shape_kind figure_shape(const scene_frame *f, int figure) {
    if (figure >= last_figure(f)) return SHAPE_BARS;
    return figure == last_figure(f) - 1 ? SHAPE_WORD
                                        : (shape_kind)(max_int(figure, 0) % SHAPE_BARS);
}

// From 0 to 1 over `span` beats, starting `from` beats into the last figure.
static float closing(const scene_frame *f, float from, float span) {
    return smootherstep(from, from + span, f->beat - (float)(FIGURE_BEATS * last_figure(f)));
}

// A ball's place in a figure as it turns. Each figure has its own spin, so the word can face the
// camera without anything having to unwind.
static vec4s posed(const credits *s, const scene_frame *f, int figure, int i) {
    shape_kind kind = figure_shape(f, figure);
    vec4s at = s->shapes[kind].balls[i];
    float t = f->beat - FIGURE_BEATS * ((float)figure + 0.65f), yaw = 0.29f * t, lean = 0.3f,
          roll = 0;
    switch (kind) {
    case SHAPE_LATTICE:
        yaw += 0.5f;
        lean = 0.45f;
        roll = 0.25f;
        break;
    case SHAPE_KNOT:
        yaw = 0.2f * t;
        lean = -0.15f;
        roll = 0.16f * t;
        break;
    case SHAPE_HELIX:
        yaw *= 2;
        lean = 0.15f;
        roll = -0.5f;
        break;
    case SHAPE_SPIRAL:
        yaw *= 1.5f;
        lean = 0.85f;
        roll = 0.25f;
        break;
    case SHAPE_WORD:
        yaw = 0.045f * t;
        lean = 0;
        at.z += 0.07f * sinf(2.2f * at.x - 0.5f * PI * f->beat);
        at.y -= 0.62f;
        break;
    case SHAPE_BARS:
        yaw = lean = 0;
        at.z = 0.7f * cosf(0.4f * t + 2.6f * at.y);
        at.y = 0.85f * sinf(0.4f * t + 2.6f * at.y);
        break;
    default: break;
    }
    vec3s p = glms_vec3_rotate(glms_vec3(at), yaw, VEC3(0, 1, 0));
    p = glms_vec3_rotate(glms_vec3_rotate(p, lean, VEC3(1, 0, 0)), roll, VEC3(0, 0, 1));
    return VEC4(p.x, p.y + HOVER, p.z, at.w);
}

// Gold through rose and violet to cyan, and back.
static vec3s candy(float t) {
    static const vec3s STOPS[] = {{{1, 0.55f, 0.08f}},
                                  {{1, 0.07f, 0.2f}},
                                  {{0.42f, 0.1f, 1}},
                                  {{0.04f, 0.62f, 1}},
                                  {{0.04f, 0.62f, 1}}};
    float along = 3 * fabsf(2 * fract(t) - 1);
    return glms_vec3_lerp(STOPS[(int)along], STOPS[(int)along + 1], fract(along));
}

static ball ball_at(const credits *s, const scene_frame *f, int i) {
    int figure = min_int((int)(f->beat / FIGURE_BEATS), last_figure(f));
    float share = (float)i / BALLS, delay = 0.9f * share;
    float morph = smootherstep(delay, delay + 2, f->beat - (float)(FIGURE_BEATS * figure));
    vec4s sphere = glms_vec4_lerp(posed(s, f, figure - 1, i), posed(s, f, figure, i), morph);
    sphere.w *= 1 + 0.13f * scene_pulse(f, "kick", 7);

    // Each snare sends a glint along the string of balls.
    float glint = (scene_notes(f, "snare").since * 2.2f - share) * 9;
    vec3s tint = glms_vec3_lerp(candy(0.5f * share + 0.02f * f->time), VEC3(1, 0.36f, 0.12f),
                                closing(f, 0, 3));
    return (ball){sphere, glms_vec4(tint, 1 / (1 + glint * glint * glint * glint))};
}

// The cluster keeps to the left while the names rise, and takes the middle for the end.
static camera_pose credits_camera(const void *state, const scene_frame *f) {
    (void)state;
    float aspect = (float)f->width / (float)f->height, focal = scene_float(f, "focal");
    float centred = closing(f, -FIGURE_BEATS - 1, 5), room = fmaxf(1.7f / aspect, 1);
    float word = smootherstep(30, 35, f->beat) * smootherstep(43, 39, f->beat);
    float range = room * mix(4.5f + 0.5f * word, 3.5f, centred);
    float aside = (1 - centred) * 0.35f * fminf(aspect, 2) * range / focal;
    float sway = (1 - centred) * 0.16f * sinf(f->beat * TAU / 32);
    vec3s target = VEC3(aside * cosf(sway), mix(1.0f, 0.8f, centred), -aside * sinf(sway));
    target.y += 0.6f * closing(f, 0, 6);
    vec3s eye = vec3_along(target, vec3_from_angles(sway, 0), range);
    eye.y += mix(0.02f, -0.2f, centred) + 0.25f * (1 - centred) * cosf(f->beat * TAU / 48);
    return (camera_pose){.eye = eye, .target = target, .focal = focal};
}

// ---- Drawing ----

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
    for (int i = 0; i < BALLS; i++) balls[i] = ball_at(s, f, i);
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
    scene_provide(f, gfx_float("house_lights", 1 - closing(f, 1, 6)));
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
