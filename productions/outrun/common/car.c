// A wedge of black lacquer, which overtakes the camera, leads it down the road and takes off.
#include "world.h"

enum { TRAIL = 28, SPOKES = 20 };

// From tail to nose: z, then the half width and height of the sill, the waist and the roof's edge.
static const float sections[][7] = {
    {2.2f, 0.9f, 0.3f, 1.04f, 0.8f, 0.8f, 0.84f}, {1.4f, 1.05f, 0.2f, 1.1f, 0.8f, 0.74f, 0.9f},
    {0.45f, 1, 0.17f, 1.02f, 0.76f, 0.6f, 1.24f}, {-0.35f, 0.98f, 0.17f, 0.99f, 0.72f, 0.6f, 1.2f},
    {-1.2f, 1, 0.17f, 1, 0.68f, 0.78f, 0.74f},    {-2.4f, 0.8f, 0.2f, 0.85f, 0.34f, 0.65f, 0.38f},
};

static mat4s car_place(float beat) {
    float late = 1 - smoothstep(ROAD - 2, ROAD + 3, beat), flight = fmaxf(beat - ASCENT, 0);
    float weave = sinf(TAU * beat / 16), lean = cosf(TAU * beat / 16);
    float climb = 0.085f * flight, range = 0.42f * flight * flight;
    vec3s at = VEC3(0.9f * weave + 2.5f * late + 0.16f * range * sinf(0.55f * flight),
                    range * sinf(0.62f * climb), 22 * late - range * cosf(0.62f * climb));
    mat4s place = glms_rotate_x(glms_translate_make(at), climb);
    return glms_rotate_y(place, -0.05f * lean - 90 * outrun_bend(beat));
}

// Round a section from the left sill to the right one.
static vec3s hull_point(mat4s place, int section, int around) {
    const float *s = sections[section];
    int k = around < 3 ? around : 5 - around;
    return placed(place, around < 3 ? -s[1 + 2 * k] : s[1 + 2 * k], s[2 + 2 * k], s[0]);
}

static void add_panel(outrun_set *set, vec3s a, vec3s b, vec3s c, vec3s d, float glow) {
    outrun_quad(set, &set->front, (facet){a, 1, b, 0, c, 0, glms_vec3_scale(CYAN, glow), 1}, d);
}

static void add_wheel(outrun_set *set, mat4s car, float x, float z, float shown) {
    mat4s hub = glms_scale(glms_translate(car, VEC3(x, 0.35f, z)), VEC3(1, 0.35f, 0.35f));
    float inner = -0.36f * x;
    for (int i = 0; i < SPOKES; i++) {
        float from = TAU * (float)i / SPOKES, to = from + TAU / SPOKES;
        vec3s a = placed(hub, 0, cosf(from), sinf(from)), b = placed(hub, 0, cosf(to), sinf(to));
        vec3s c = placed(hub, inner, cosf(to), sinf(to)),
              d = placed(hub, inner, cosf(from), sinf(from));
        outrun_quad(set, &set->back, (facet){a, 0.99f, b, 0, c, 0, {{0}}, 1}, d);
        float spin = 0.6f + 0.5f * sinf(2 * from + 9 * set->beat);
        *LIST_PUSH(set->f->scratch, set->front.facets) =
            (facet){a, 0.99f, b, 0, placed(hub, 0.1f * x, 0, 0), 0, {{0}}, shown};
        outrun_line(set, &set->front, a, b, PINK, 4 * shown * spin, 0.018f);
    }
}

void outrun_car(outrun_set *set) {
    const vec3s red = VEC3(1, 0.03f, 0.08f);
    mat4s car = car_place(set->beat);
    for (int s = 0; s + 1 < COUNT_OF(sections); s++)
        for (int i = 0; i < 6; i++)
            add_panel(set, hull_point(car, s, i), hull_point(car, s, (i + 1) % 6),
                      hull_point(car, s + 1, (i + 1) % 6), hull_point(car, s + 1, i),
                      i % 4 ? 0.9f : 0.12f);
    for (int i = 0; i < 2; i++)
        add_panel(set, hull_point(car, 0, i), hull_point(car, 0, 5 - i), hull_point(car, 0, 4 - i),
                  hull_point(car, 0, i + 1), 0.3f);
    for (int i = 0; i < 5; i++) { // Louvres over the rear window.
        float t = 0.1f + 0.2f * (float)i;
        outrun_line(
            set, &set->front, glms_vec3_lerp(hull_point(car, 1, 2), hull_point(car, 2, 2), t),
            glms_vec3_lerp(hull_point(car, 1, 3), hull_point(car, 2, 3), t), PINK, 0.7f, 0.012f);
    }
    float flying = smoothstep(ASCENT - 1, ASCENT + 3, set->beat),
          fading = smoothstep(ASCENT + 22, ASCENT + 14, set->beat);
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side, shown = smoothstep(1.2f, 2.4f, x * (set->f->camera.eye.x - car.m30));
        add_wheel(set, car, 1.12f * x, 1.4f, shown);
        add_wheel(set, car, 1.04f * x, -1.35f, shown);
        for (int i = 0; i < 3; i++) {
            float y = 0.56f + 0.075f * (float)i;
            outrun_line(set, &set->front, placed(car, 0.3f * x, y, 2.2f),
                        placed(car, 0.93f * x, y, 2.2f), red, 4 + 5 * set->kick, 0.022f);
            y = 2 * y - 0.78f; // And strakes along the door.

            outrun_line(set, &set->front, placed(car, 1.06f * x, y, 0.95f),
                        placed(car, x, y, -0.8f), CYAN, shown, 0.01f);
        }
        // The tail lights leave trails: short ones on the road, and long ones in the sky.
        vec3s last = placed(car, 0.7f * x, 0.63f, 2.2f);
        for (int i = 1; i <= TRAIL; i++) {
            float age = (float)i / TRAIL, ago = age * mix(0.3f, 9, flying);
            vec3s next = placed(car_place(set->beat - ago), 0.7f * x, 0.63f, 2.2f + 3 * age);
            outrun_line(set, &set->front, last, next,
                        glms_vec3_lerp(red, side < 0 ? PINK : CYAN, flying),
                        (1 - age) * (1 - age) * fading * (0.6f + 6 * flying),
                        0.03f + 0.006f * fmaxf(-next.z, 0));
            last = next;
        }
    }
    if (set->beat < ROAD) return;
    set->lamp = placed(car, 0, 0.9f, 0.8f);
    set->lamp_light = glms_vec3_scale(PINK, saturate(set->beat - ROAD) * (1 + set->kick));
}
