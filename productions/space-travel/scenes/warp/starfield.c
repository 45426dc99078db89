// Projects each star to a streak, and draws those that are in the frame and bright enough to see.
#include "starfield.h"

static const float INNER_RADIUS = 1.5f, OUTER_RADIUS = 60, NEAREST = 0.25f, TUNNEL_RADIUS = 14;
static const float FINEST = 0.002f; // A faint star's radius, in screen units.

typedef struct star {
    float x, y;
    float start; // Its share of the cylinder's length.
    float luminosity, heat;
} star;

typedef struct {
    vec4s ends; // Tail and head, in screen units.
    vec4s look; // Peak brightness, radius and heat.
} streak;

void starfield_load(starfield *field, scene_loader *load) {
    field->program = scene_geometry_program(load, "scenes/warp/streak.vert", "common/streak.frag");
}

void starfield_bake(starfield *field, const scene_frame *f) {
    field->buffer = gfx_buffer_create(f->gfx);
    field->count = scene_int(f, "stars");
    star *stars = ARENA_NEW(f->keep, star, field->count);
    for (uint32_t id = 0; id < (uint32_t)field->count; id++) {
        float angle = TAU * hash_unit(id, 0);
        float radius = mix(INNER_RADIUS, OUTER_RADIUS, powf(hash_unit(id, 1), 0.55f));
        stars[id] = (star){radius * cosf(angle), radius * sinf(angle), hash_unit(id, 2),
                           1 / ((float)id / (float)field->count + 0.001f), hash_unit(id, 4)};
    }
    field->stars = stars; // Brightest first.
}

static vec3s project(const scene_frame *f, const star *it, float ahead, vec2s bend) {
    float aside = ahead * ahead / (TUNNEL_RADIUS + ahead / 8); // As tunnel_axis has it.
    return camera_project(&f->camera, VEC3(it->x + bend.x * aside, it->y + bend.y * aside, -ahead));
}

static int list_streaks(const starfield *field, const scene_frame *f, starfield_motion motion,
                        streak *streaks) {
    float depth = scene_float(f, "depth"), laps = motion.travel / depth;
    motion.trail = fminf(motion.trail, depth);
    // At speed the faint stars are lost in the glare, which keeps the rest apart.
    float faintest = mix(0.055f, 0.8f, motion.haste), fading = mix(0.75f, 0.2f, motion.haste);

    int count = 0;
    for (const star *it = field->stars; it < field->stars + field->count; it++) {
        if (0.5f * it->luminosity / 5 < faintest) break; // The rest are too faint at any distance.
        float along = fract(it->start - laps), z = NEAREST + along * depth;
        float flux = 0.5f * it->luminosity * smoothstep(1, fading, along) / (z + 5) - faintest;
        if (flux <= 0) continue;
        vec3s tail = project(f, it, z + motion.trail, motion.bend);
        if (tail.z < NEAREST || fabsf(tail.x) > f->camera.aspect + 0.05f || fabsf(tail.y) > 1.05f)
            continue;
        // A head far out of the frame is held back, so that it never passes behind the camera.
        float trail =
            clamp((tail.z - 0.2f * hypotf(it->x, it->y)) / -f->camera.forward.z, 0, motion.trail);
        vec3s head = project(f, it, z + motion.trail - trail, motion.bend);

        // Its light is spread over its length, less harshly than a true exposure would have it.
        float length = hypotf(head.x - tail.x, head.y - tail.y);
        float peak = motion.gain * flux / sqrtf(1 + 0.5f * length / FINEST);
        peak *= smoothstep(0, 0.04f, along); // Before it wraps.
        float radius = FINEST * (0.9f + 0.3f * sqrtf(flux));
        streaks[count++] = (streak){VEC4(tail.x, tail.y, head.x, head.y),
                                    VEC4(fminf(peak, 30), radius, it->heat, 0)};
    }
    return count;
}

void starfield_draw(const starfield *field, const scene_frame *f, starfield_motion motion) {
    streak *streaks = ARENA_NEW(f->scratch, streak, field->count);
    int count = list_streaks(field, f, motion, streaks);
    if (count == 0) return;
    gfx_buffer_write(f->gfx, field->buffer, &streaks->ends, 2 * count);
    scene_pass(f, &(gfx_pass_desc){.program = field->program,
                                   .buffer = field->buffer,
                                   .blend = GFX_BLEND_ADD,
                                   .quads = count});
}
