// A red wedge, which overtakes the camera, leads it down the road, and flies into the octahedron.
#include "world.h"

enum { TRAIL = 48, SPOKES = 20, ROUND = 8 };

#define RED VEC3(1, 0.008f, 0.02f)
#define SMOKE VEC3(0.004f, 0.005f, 0.02f)

// From tail to nose, in centimetres: z; the half width and height of the sill, the waist, the
// shoulder and the roof's edge; and a bit for each panel back to the last section that is dark.
static const short sections[][10] = {
    {225, 102, 42, 114, 76, 102, 85, 60, 86},    {186, 113, 26, 120, 77, 100, 90, 66, 90},
    {164, 120, 68, 121, 80, 98, 93, 64, 96, 8},  {116, 120, 68, 121, 80, 94, 92, 62, 107, 8},
    {92, 110, 15, 114, 73, 90, 88, 60, 113, 8},  {-25, 96, 14, 103, 60, 88, 78, 56, 115, 4},
    {-95, 104, 14, 107, 62, 88, 75, 70, 76, 12}, {-116, 108, 62, 109, 67, 88, 74, 66, 71},
    {-158, 107, 60, 108, 64, 86, 69, 62, 64},    {-180, 102, 14, 104, 52, 84, 60, 58, 56},
    {-255, 84, 14, 88, 26, 74, 31, 50, 32}};

static mat4s car_place(float beat) {
    float late = powf(saturate((ROAD + 4 - beat) / 4), 3), weave = TAU * beat / 16;
    float t = saturate((beat - ASCENT) / (IMPACT - ASCENT)), swing = t * t * sinf(TAU * t);
    vec3s goal = placed(outrun_octahedron_place(IMPACT), 0, 0, 0);
    mat4s place = placed_at(0.9f * sinf(weave) + 2.5f * late - 12 * swing, t * t * goal.y,
                            13 * late + t * t * (goal.z - 130 * (1 - t)));
    place = turned(turned(place, X, 2.2f * t * sqrtf(t)), Z, 0.8f * swing);
    place = turned(place, Y, -0.05f * cosf(weave) - 90 * outrun_bend(beat));
    return scaled(place, saturate(IMPACT - beat));
}

static void add_panel(outrun_layer *layer, vec3s a, vec3s b, vec3s c, vec3s d, bool dark) {
    outrun_quad(layer, (facet){a, 1, b, 0, c, 0, dark ? SMOKE : RED, 1}, d);
}

static void add_hull(outrun_layer *layer, mat4s car) {
    vec3s hull[COUNT_OF(sections)][ROUND]; // Over each, from the left sill to the right.
    car = scaled(car, 0.01f);
    for (int s = 0; s < COUNT_OF(sections); s++)
        for (int i = 0; i < ROUND; i++) {
            const short *point = sections[s] + 1 + 2 * min_int(i, ROUND - 1 - i);
            hull[s][i] =
                placed(car, (float)(i < 4 ? -point[0] : point[0]), point[1], sections[s][0]);
            if (s && i)
                add_panel(layer, hull[s - 1][i - 1], hull[s - 1][i], hull[s][i], hull[s][i - 1],
                          2 * sections[s][9] >> min_int(i, ROUND - i) & 1);
        }
    for (int i = 0; i < 3; i++) // The tail.
        add_panel(layer, hull[0][i], hull[0][7 - i], hull[0][6 - i], hull[0][i + 1], !i);
}

// A box that reaches `half` each way from `place`.
static void add_box(outrun_layer *layer, mat4s place, vec3s half, bool dark) {
    place = glms_scale(place, half);
    for (int i = 0; i < 6; i++) {
        mat4s face = turned(place, i < 4 ? X : Y, PI * (i < 4 ? (float)i / 2 : (float)i + 0.5f));
        add_panel(layer, placed(face, -1, -1, 1), placed(face, 1, -1, 1), placed(face, 1, 1, 1),
                  placed(face, -1, 1, 1), dark);
    }
}

// Its rim faces along `side`, and is `shown` only from there.
static void add_wheel(outrun_layer *layer, mat4s hub, float side, float shown) {
    for (int i = 0; i < SPOKES; i++) {
        mat4s next = turned(hub, X, TAU / SPOKES);
        vec3s rim = placed(hub, 0, 0.24f, 0), middle = placed(hub, 0, 0, 0);
        facet rubber = {placed(hub, 0, 0.36f, 0),
                        0.99f,
                        placed(next, 0, 0.36f, 0),
                        0,
                        placed(next, -0.5f * side, 0.36f, 0),
                        .presence = 1};
        outrun_quad(layer, rubber, placed(hub, -0.5f * side, 0.36f, 0));
        rubber.c = middle;
        outrun_facet(layer, rubber);
        outrun_line(layer, rim, placed(next, 0, 0.24f, 0), CYAN, 1.5f * shown, 0.012f);
        if (i % 4 == 0) outrun_line(layer, middle, rim, WHITE, 0.5f * shown, 0.016f);
        hub = next;
    }
}

// A tail light's trail: short on the road, and long in the sky.
static void add_trail(outrun_set *set, float side) {
    float flying = smoothstep(ASCENT - 1, ASCENT + 3, set->beat);
    float power = (0.8f + 7 * flying) * smoothstep(IMPACT + 4, IMPACT, set->beat);
    vec3s last = {0}, color = blend(RED, side < 0 ? PINK : CYAN, flying);
    for (int i = 0; i <= TRAIL; i++) {
        float age = (float)i / TRAIL, then = set->beat - age * mix(0.4f, 7, flying);
        vec3s next = placed(car_place(then), 0.8f * side, 0.63f, 2.25f);
        next.z += 7 * age * smoothstep(IMPACT, ASCENT, then);
        if (i)
            outrun_line(&set->front, last, next, color, (1 - age) * (1 - age) * power,
                        0.015f + 0.12f * flying * sqrtf(age));
        last = next;
    }
}

void outrun_car(outrun_set *set) {
    float beat = set->beat;
    add_trail(set, -1);
    add_trail(set, 1);
    if (beat >= IMPACT) return;
    mat4s car = car_place(beat);
    set->car = car.col[3];
    add_hull(&set->front, car);
    add_box(&set->wheels, moved(car, 0, 0.45f, 0.1f), VEC3(0.68f, 0.25f, 1.7f), true);
    add_box(&set->front, turned(moved(car, 0, 1.13f, 2.12f), X, 0.04f), VEC3(1.12f, 0.02f, 0.22f),
            false);
    outrun_write(set, scaled(moved(car, -0.27f, 0.55f, 2.26f), 0.014f), "ORRERY", WHITE, 6);
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side, shown = smoothstep(1.2f, 2.4f, x * (set->f->camera.eye.x - car.m30));
        add_wheel(&set->wheels, turned(moved(car, 1.2f * x, 0.36f, 1.4f), X, -5 * beat), x, shown);
        add_wheel(&set->wheels, turned(moved(car, 1.08f * x, 0.36f, -1.37f), X, -5 * beat), x,
                  shown);
        add_box(&set->front, moved(car, 0.7f * x, 0.99f, 2.1f), VEC3(0.025f, 0.12f, 0.12f), true);
        for (int i = 0; i < 3; i++) { // Tail lights, and strakes along the door.
            float y = 0.55f + 0.075f * (float)i, low = 0.3f + 0.12f * (float)i;
            outrun_line(&set->front, placed(car, 0.42f * x, y, 2.26f),
                        placed(car, (0.6f + 0.64f * y) * x, y, 2.26f), VEC3(1, 0.07f, 0.03f),
                        6 + 4 * set->kick, 0.012f);
            outrun_line(&set->front, placed(car, 1.1f * x, low, 0.85f), placed(car, x, low, -0.6f),
                        PINK, shown, 0.008f);
        }
    }
}
