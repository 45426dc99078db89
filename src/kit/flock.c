// Leaders ride curl noise (Bridson et al. 2007), and each of the rest keeps station on one of them.
#include <orrery/flock.h>
#include <orrery/noise.h>

#define STEP (1.0f / STEPS_PER_SECOND)
#define CRUISE 12.0f      // Metres a second.
#define EDDY 55.0f        // The width of the wind's swirls, in metres.
#define FLATNESS 0.45f    // Birds climb and dive less readily than they turn.
#define WARM_UP_STEPS 420 // Enough to draw the first ball out into a skein.

static vec3s potential_slope(vec3s p) {
    const float reach = 0.02f;
    vec3s slope;
    for (int axis = 0; axis < 3; axis++) {
        vec3s ahead = p, behind = p;
        ahead.raw[axis] += reach;
        behind.raw[axis] -= reach;
        slope.raw[axis] = (noise_value(ahead) - noise_value(behind)) / (2 * reach);
    }
    return slope;
}

// The curl of a * grad b is the cross product of the two gradients.
vec3s flock_wind(vec3s position, float seconds) {
    vec3s p = glms_vec3_scale(position, 1 / EDDY);
    vec3s a = potential_slope(glms_vec3_add(p, VEC3(0.05f * seconds, 3.3f, 7.6f)));
    vec3s b = potential_slope(glms_vec3_add(p, VEC3(11.4f, 5.8f, 0.07f * seconds)));
    b.y += 1; // So that most swirls lie level.
    return glms_vec3_scale(glms_vec3_cross(a, b), 1.5f);
}

static vec3s scatter(int bird, float radius) {
    uint32_t dice = hash_pcg((uint32_t)bird);
    vec3s way = random_direction(&dice);
    way.y *= FLATNESS;
    return glms_vec3_scale(way, radius * sqrtf(random_between(&dice, 0, 1)));
}

// Turns toward `wish`, at a speed that stays near cruising.
static void fly(flock_bird *bird, vec3s wish, float agility) {
    wish.y *= FLATNESS;
    vec3s velocity = glms_vec3_lerp(bird->velocity, wish, agility * STEP);
    float speed = glms_vec3_norm(velocity) + 1e-3f;
    bird->velocity = glms_vec3_scale(velocity, mix(1, CRUISE / speed, 3 * STEP));
    bird->position = vec3_along(bird->position, bird->velocity, STEP);
}

void flock_step(flock *all) {
    vec3s middle = {0}, heading = {0};
    for (int i = 0; i < FLOCK_LEADERS; i++) {
        middle = vec3_along(middle, all->birds[i].position, 1.0f / FLOCK_LEADERS);
        heading = vec3_along(heading, all->birds[i].velocity, 1.0f / FLOCK_LEADERS);
    }
    heading =
        vec3_along(heading, middle, -0.45f * glms_vec3_norm(middle) / FLOCK_RANGE); // Homesick.
    for (int i = 0; i < FLOCK_LEADERS; i++) {
        flock_bird *bird = &all->birds[i];
        vec3s wish = vec3_along(heading, flock_wind(bird->position, all->age), 0.8f * CRUISE);
        vec3s station = glms_vec3_add(middle, scatter(i, 30));
        wish = vec3_along(wish, glms_vec3_sub(station, bird->position), 0.22f);
        fly(bird, wish, 0.9f);
    }
    for (int i = FLOCK_LEADERS; i < FLOCK_BIRDS; i++) {
        flock_bird *bird = &all->birds[i];
        const flock_bird *leader = &all->birds[i % FLOCK_LEADERS];
        float lag = 2 * hash_unit((uint32_t)i, 0); // Seconds.
        vec3s station = glms_vec3_add(leader->position, scatter(i, 7));
        station = vec3_along(station, leader->velocity, -lag);
        fly(bird, vec3_along(leader->velocity, glms_vec3_sub(station, bird->position), 0.6f), 1.5f);
    }
    all->age += STEP;
}

void flock_start(flock *all) {
    all->age = 0;
    for (int i = 0; i < FLOCK_BIRDS; i++)
        all->birds[i] = (flock_bird){scatter(i, 40), VEC3(CRUISE, 0, 0)};
    for (int i = 0; i < WARM_UP_STEPS; i++) flock_step(all);
}

static void world_start(const void *state, void *world, const scene_frame *f) {
    (void)state, (void)f;
    flock_start(world);
}

static void world_step(const void *state, void *world, const scene_frame *f) {
    (void)state, (void)f;
    flock_step(world);
}

const simulation_desc flock_simulation = {sizeof(flock), world_start, world_step};

flock_painter flock_painter_load(scene_loader *load, const char *fragment) {
    return (flock_painter){.program = scene_geometry_program(load, "kit/flock.vert", fragment)};
}

static void painter_load(void *state, scene_loader *load) {
    *(flock_painter *)state = flock_painter_load(load, "kit/flock.frag");
}

static void painter_bake(void *state, const scene_frame *f) {
    flock_painter *painter = state;
    painter->buffer = gfx_buffer_create(f->gfx);
}

const scene_desc flock_part = {.name = "flock",
                               .state_size = sizeof(flock_painter),
                               .load = painter_load,
                               .bake = painter_bake};

void flock_draw(const flock_painter *painter, const scene_frame *f, const flock *all,
                const flock_look *look) {
    float since_step = f->time - (float)f->step * STEP,
          spread = look->spread > 0 ? look->spread : 1;
    vec4s items[FLOCK_BIRDS][2];
    for (int i = 0; i < FLOCK_BIRDS; i++) {
        const flock_bird *bird = &all->birds[i];
        vec3s place = vec3_along(bird->position, bird->velocity, since_step);
        items[i][0] = glms_vec4(vec3_along(look->home, place, spread), 1);
        items[i][1] = glms_vec4(bird->velocity, 0);
    }
    gfx_buffer_write(f->gfx, painter->buffer, items[0], 2 * FLOCK_BIRDS);
    float wingspan = look->wingspan > 0 ? look->wingspan : 1.2f;
    scene_pass(f, &(gfx_pass_desc){.program = painter->program,
                                   .inputs = GFX_INPUTS(gfx_float("bird_wingspan", wingspan),
                                                        gfx_float("bird_haze", look->haze),
                                                        gfx_vec3("bird_color", look->color)),
                                   .buffer = painter->buffer,
                                   .target = f->hdr,
                                   .depth = scene_depth(f),
                                   .depth_mode = GFX_DEPTH_TEST,
                                   .blend = GFX_BLEND_OVER,
                                   .points = FLOCK_BIRDS});
}
