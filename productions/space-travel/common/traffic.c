// Squadrons hold a formation; lanes are endless files of ferries, each a little off the line.
#include "common/traffic.h"

typedef struct {
    squadron course;
    int count;
    float seconds; // From end to end.
    float scatter, warmth;
} lane;

static const lane LANES[] = {
    {{{{1.3f, 4.6f, 60}}, {{1.3f, 8.2f, -55}}, 0.14f}, 40, 30, 0.3f, 1},
    {{{{-1.3f, 8.2f, -55}}, {{-1.3f, 4.6f, 60}}, 0.14f}, 40, 26, 0.3f, 0},
    {{{{-16, 11, -22}}, {{16, 12.5f, -18}}, 0.22f}, 12, 12, 0.4f, 1},
    {{{{2, -9.5f, -4}}, {{-14, -24, 110}}, 0.4f}, 12, 16, 1.2f, 1},
};

static vec3s heading_of(squadron flight) {
    return glms_vec3_normalize(glms_vec3_sub(flight.to, flight.from));
}

void traffic_add_squadron(flotilla *all, const scene_frame *f, squadron flight, float along) {
    enum { WINGMEN = 2 }; // On each side.
    vec3s heading = heading_of(flight), side = glms_vec3_crossn(heading, VEC3(0, 1, 0));
    vec3s leader = glms_vec3_lerp(flight.from, flight.to, along);
    for (int i = -WINGMEN; i <= WINGMEN; i++) {
        float rank = (float)i;
        vec3s at = vec3_along(leader, side, 1.7f * flight.size * rank);
        at = vec3_along(at, heading, -2.4f * flight.size * fabsf(rank));
        at.y += 0.25f * flight.size * sinf(0.9f * f->time + 2.3f * rank);
        *LIST_PUSH(f->scratch, all->skiffs) = (skiff){at, flight.size, heading, 0};
    }
}

void traffic_add_lanes(flotilla *all, const scene_frame *f) {
    uint32_t seed = 1;
    for (const lane *way = LANES; way < LANES + COUNT_OF(LANES); way++) {
        for (int i = 0; i < way->count; i++) {
            float along = fract(random_between(&seed, 0, 1) + f->time / way->seconds);
            vec3s at = glms_vec3_lerp(way->course.from, way->course.to, along);
            at = vec3_along(at, random_direction(&seed), way->scatter);
            // A ferry shrinks away at either end of its lane.
            float size = way->course.size * smoothstep(0.5f, 0.44f, fabsf(along - 0.5f));
            if (size < 0.01f) continue;
            *LIST_PUSH(f->scratch, all->skiffs) =
                (skiff){at, size, heading_of(way->course), way->warmth};
        }
    }
}
