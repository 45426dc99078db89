// A whole fan takes each step together, four rays to a vector. The rays that go on are then packed
// to the front, so no lane waits for a slower neighbour.
#include "cavern.h"

#include <assert.h>
#include <orrery/maths.h>

enum { LANES = 4 };

#define EYE_Y (-2.0f)      // Above the floor, which is at 0.
#define EYE_Z (-2.0f)      // In the aisle between two rows of pillars.
#define SQUASH 0.75f       // Of y at each fold, which lifts the roof.
#define FAR_DEPTH 15.0f    // Bones thicken toward it, until they stop every ray.
#define THICKNESS 0.25f    // Of a bone, times its distance from FAR_DEPTH.
#define LIGHT_REACH 0.125f // Up and to the left.

typedef float lanes __attribute__((vector_size(LANES * sizeof(float))));

typedef union {
    float each[CAVERN_RAYS];
    lanes packs[CAVERN_RAYS / LANES];
} per_ray;

typedef struct {
    int count;
    float slope_y;
    per_ray slope_x, depth;
} ray_batch;

// sin(pi * x) to within 3e-6, but for its sign, which the fractal squares away.
static inline lanes unsigned_sine(lanes x) {
    const float rounder = 3 << 22; // A float of this size has no room for a fraction.
    x -= (x + rounder) - rounder;
    lanes x2 = x * x;
    return x * (PI + x2 * (-5.1674204f + x2 * (2.5444312f + x2 * -0.5610000f)));
}

// The distance to the bone from where each ray has got to, moved by `shift` toward the light.
static void measure(cavern world, const ray_batch *rays, float shift, per_ray *distance) {
    int packs = (rays->count + LANES - 1) / LANES;
    struct {
        lanes x, y, z, squared;
    } points[CAVERN_RAYS / LANES];

    for (int i = 0; i < packs; i++) {
        lanes depth = rays->depth.packs[i], half_sine = unsigned_sine(depth * (1 / TAU));
        lanes bend = 1 - 2 * half_sine * half_sine; // cos(depth): rays snake, so pillars lean.
        lanes x = depth * rays->slope_x.packs[i] - bend + (world.drift - shift);
        lanes y = depth * rays->slope_y + (EYE_Y - shift), z = depth + EYE_Z;
        points[i].x = x, points[i].y = y, points[i].z = z;
        distance->packs[i] = points[i].squared = x * x + y * y + z * z;
    }
    // Folds are the outer loop: one is a long chain of waits, which the next packs can fill.
    for (int fold = 0; fold < world.folds; fold++)
        for (int i = 0; i < packs; i++) {
            lanes inversion = (world.growth / PI) / points[i].squared;
            lanes x = unsigned_sine(points[i].x * inversion);
            lanes y = unsigned_sine(points[i].y * inversion * SQUASH);
            lanes z = unsigned_sine(points[i].z * inversion);
            points[i].x = x, points[i].y = y, points[i].z = z;
            points[i].squared = x * x + y * y + z * z;
            // In the end this is the last |p|^2, over all that the inversions have magnified.
            distance->packs[i] *= points[i].squared * (1 / world.growth);
        }
}

// Moves each ray on to the bone.
static void march(cavern world, ray_batch *all) {
    ray_batch flying = *all;
    int origin[CAVERN_RAYS];
    for (int i = 0; i < CAVERN_RAYS; i++) origin[i] = i;
    per_ray distance = {0};
    while (flying.count > 0) {
        measure(world, &flying, 0, &distance);
        int kept = 0;
        for (int i = 0; i < flying.count; i++) {
            float depth = flying.depth.each[i] + distance.each[i];
            all->depth.each[origin[i]] = depth;
            origin[kept] = origin[i];
            flying.slope_x.each[kept] = flying.slope_x.each[i];
            flying.depth.each[kept] = depth;
            kept += (FAR_DEPTH - depth) * distance.each[i] >= THICKNESS;
        }
        flying.count = kept;
    }
}

void wasteland_trace(cavern world, ray_fan fan, cavern_hit *hits) {
    assert(fan.count <= CAVERN_RAYS);
    ray_batch rays = {.count = fan.count, .slope_y = fan.slope_y};
    for (int i = 0; i < fan.count; i++)
        rays.slope_x.each[i] = fan.first_slope_x + fan.slope_x_apart * (float)i;
    march(world, &rays);

    per_ray room = {0};
    measure(world, &rays, LIGHT_REACH, &room);
    for (int i = 0; i < fan.count; i++)
        hits[i] = (cavern_hit){rays.depth.each[i] + room.each[i], room.each[i]};
}
