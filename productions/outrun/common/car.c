// A wedge of black lacquer, which overtakes the camera, leads it down the road and takes off.
#include "world.h"

enum { TRAIL = 28, SPOKES = 20 };

#define RED VEC3(1, 0.03f, 0.08f)

// From tail to nose: z, then the half width and height of the sill, the waist and the roof's edge.
static const float sections[][7] = {
    {2.2f, 0.9f, 0.3f, 1.04f, 0.8f, 0.8f, 0.84f}, {1.4f, 1.05f, 0.2f, 1.1f, 0.8f, 0.74f, 0.9f},
    {0.45f, 1, 0.17f, 1.02f, 0.76f, 0.6f, 1.24f}, {-0.35f, 1, 0.17f, 1, 0.72f, 0.6f, 1.2f},
    {-1.2f, 1, 0.17f, 1, 0.68f, 0.78f, 0.74f},    {-2.4f, 0.8f, 0.2f, 0.85f, 0.34f, 0.65f, 0.38f}};

static mat4s car_place(float beat) {
    float late = powf(saturate((ROAD + 4 - beat) / 4), 3), flight = fmaxf(beat - ASCENT, 0);
    float weave = TAU * beat / 16, climb = 0.056f * flight, range = 0.42f * flight * flight;
    float x = 0.9f * sinf(weave) + 2.5f * late + 0.16f * range * sinf(0.55f * flight);
    mat4s place = placed_at(x, range * sinf(climb), 13 * late - range * cosf(climb));
    return turned(turned(place, X, 1.5f * climb), Y, -0.05f * cosf(weave) - 90 * outrun_bend(beat));
}

static void add_hull(outrun_layer *layer, mat4s car) {
    vec3s hull[COUNT_OF(sections)][7]; // Round each section, from the left sill and back to it.
    for (int s = 0; s < COUNT_OF(sections); s++)
        for (int i = 0; i < 7; i++) {
            const float *point = sections[s] + 1 + 2 * min_int(i % 6, 5 - i % 6);
            hull[s][i] = placed(car, i % 6 < 3 ? -point[0] : point[0], point[1], sections[s][0]);
            if (!s || !i) continue;
            vec3s *aft = hull[s - 1] + i, wire = glms_vec3_scale(CYAN, i % 4 == 1 ? 0.12f : 0.9f);
            outrun_quad(layer, (facet){aft[-1], 1, *aft, 0, hull[s][i], 0, wire, 1},
                        hull[s][i - 1]);
        }
    for (int i = 0; i < 2; i++) // The tail.
        outrun_quad(layer, (facet){hull[0][i], 1, hull[0][5 - i], 0, hull[0][4 - i], 0, CYAN, 1},
                    hull[0][i + 1]);
    for (int i = 0; i < 5; i++) { // Louvres over the rear window.
        float t = 0.1f + 0.2f * (float)i;
        outrun_line(layer, blend(hull[1][2], hull[2][2], t), blend(hull[1][3], hull[2][3], t), PINK,
                    0.7f, 0.012f);
    }
}

// `side` is -1 or 1. Its outer face is `shown` only from that side.
static void add_wheel(outrun_set *set, mat4s hub, float side, float shown) {
    for (int i = 0; i < SPOKES; i++) {
        mat4s next = turned(hub, X, TAU / SPOKES);
        vec3s a = placed(hub, 0, 0.35f, 0), b = placed(next, 0, 0.35f, 0);
        facet rubber = {a, 0.99f, b, 0, placed(next, -0.4f * side, 0.35f, 0), .presence = 1};
        outrun_quad(&set->back, rubber, placed(hub, -0.4f * side, 0.35f, 0));
        rubber.c = placed(hub, 0.1f * side, 0, 0), rubber.presence = shown;
        outrun_facet(&set->front, rubber);
        outrun_line(&set->front, a, b, PINK, shown * (0.5f + 0.4f * (float)(i % 10)), 0.018f);
        hub = next;
    }
}

// A tail light's trail: short on the road, and long in the sky.
static void add_trail(outrun_set *set, float side) {
    float flying = smoothstep(ASCENT - 1, ASCENT + 3, set->beat);
    float power = (0.6f + 6 * flying) * smoothstep(ASCENT + 22, ASCENT + 16, set->beat);
    vec3s last = {0}, color = blend(RED, side < 0 ? PINK : CYAN, flying);
    for (int i = 0; i <= TRAIL; i++) {
        float age = (float)i / TRAIL;
        mat4s then = car_place(set->beat - age * mix(0.3f, 9, flying));
        vec3s next = placed(then, 0.7f * side, 0.63f, 2.2f + 3 * age);
        if (i)
            outrun_line(&set->front, last, next, color, (1 - age) * (1 - age) * power,
                        0.03f + 0.004f * fmaxf(-next.z, 0));
        last = next;
    }
}

void outrun_car(outrun_set *set) {
    float beat = set->beat;
    if (beat > ASCENT + 22) return;
    mat4s car = car_place(beat);
    add_hull(&set->front, car);
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side, shown = smoothstep(1.2f, 2.4f, x * (set->f->camera.eye.x - car.m30));
        add_wheel(set, turned(moved(car, 1.12f * x, 0.35f, 1.4f), X, -5 * beat), x, shown);
        add_wheel(set, turned(moved(car, 1.04f * x, 0.35f, -1.35f), X, -5 * beat), x, shown);
        add_trail(set, x);
        outrun_line(&set->back, placed(car, 0.6f * x, 0, 2), placed(car, 0.6f * x, 0, -2), PINK,
                    0.35f + 0.5f * set->kick, 0.45f); // The glow beneath.
        for (int i = 0; i < 3; i++) {                 // Tail lights, and strakes along the door.
            float y = 0.56f + 0.075f * (float)i, low = 2 * y - 0.78f;
            outrun_line(&set->front, placed(car, 0.3f * x, y, 2.2f),
                        placed(car, 0.93f * x, y, 2.2f), RED, 4 + 5 * set->kick, 0.022f);
            outrun_line(&set->front, placed(car, x, low, 0.95f), placed(car, x, low, -0.8f), CYAN,
                        shown, 0.01f);
        }
    }
}
