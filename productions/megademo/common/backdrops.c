// What lies behind the effects: patterns of two-by-two cells, stars, and the iris.
#include "effects.h"

typedef struct {
    int ramp;
    float level;
} shade;

static float checker(float u, float v) { return (float)(((int)floorf(u) + (int)floorf(v)) & 1); }
static float turns_of(vec2s p) { return atan2f(p.y, p.x) / TAU; }

static shade starburst(const machine *m, vec2s p, float beat) {
    const float horizon = 62;
    if (p.y > horizon) {
        float near = (p.y - horizon + 14) / 124;
        float tile = checker(p.x / (90 * near) + sinf(beat * PI / 16), 2 / near + beat);
        return (shade){ICE, mix(4.6f - 10 * near, 1 + 2 * tile, smoothstep(0.22f, 0.3f, near))};
    }
    p.y -= horizon;
    float ray = checker(32 * turns_of(p) + beat / 2, 0), radius = glms_vec2_norm(p);
    return (shade){ROSE, 3.3f + 0.4f * m->kick - radius / 135 + ray};
}

static shade moire(const machine *m, vec2s p, float beat) {
    vec2s source = VEC2(150 * cosf(beat * 0.21f), 90 * sinf(beat * 0.33f));
    float a = glms_vec2_distance(p, source), b = glms_vec2_norm(glms_vec2_add(p, source));
    float glow = 1.65f + 0.3f * m->kick - fminf(a, b) / 330;
    return (shade){ICE, glow - 1.3f * checker(a / 15 - beat, b / 15 - beat)};
}

static shade tunnel(const machine *m, vec2s p, float beat) {
    float radius = glms_vec2_norm(p) + 1, depth = 700 / radius;
    float tile = checker(20 * turns_of(p) + 0.5f * depth * sinf(beat * PI / 16), depth + beat);
    return (shade){FIRE, between(30, 330, radius) * (0.8f + (1.2f + 0.35f * m->kick) * tile)};
}

// Tongues of flame, in two layers that lick opposite ways.
static shade remnant(const machine *m, vec2s p, float beat) {
    (void)m;
    float radius = glms_vec2_norm(p), lick = 0.22f * sinf(radius / 20 - PI / 3 * beat);
    float turns = 14 * turns_of(p) + beat / 8;
    float tongue =
        fmaxf(fabsf(2 * fract(turns + lick) - 1), 0.7f * fabsf(2 * fract(turns + 0.5f - lick) - 1));
    return (shade){ROSE, 5.6f - radius / (13 + 32 * tongue)};
}

static shade vortex(const machine *m, vec2s p, float beat) {
    (void)m;
    float radius = glms_vec2_norm(p) + 1, wound = turns_of(p) + 0.3f * logf(radius) - beat / 36;
    float arms = sinf(3 * TAU * wound) + 0.6f * sinf(13 * TAU * wound + radius / 14);
    if (radius < 30) return (shade){ICE, radius < 27 ? 0 : 6};
    return (shade){ICE, 0.9f + 200 / radius + 0.9f * arms};
}

void mega_backdrop(const machine *m, backdrop_kind kind, float beat, float reach) {
    static shade (*const painters[])(const machine *, vec2s, float) = {starburst, moire, tunnel,
                                                                       remnant, vortex};
    for (int y = 0; y < STATUS_TOP; y += 2)
        for (int x = 0; x < SCREEN_WIDTH; x += 2) {
            vec2s p = VEC2((float)(x + 1 - MIDDLE_X), (float)(y + 1 - MIDDLE_Y));
            if (glms_vec2_norm2(p) >= reach * reach) continue;
            shade cell = painters[kind](m, p, beat);
            int color = mega_tone(cell.ramp, cell.level - m->dusk + mega_dither(x / 2, y / 2));
            for (int i = 0; i < 4; i++) canvas_plot(m->screen, x + i % 2, y + i / 2, color);
        }
}

void mega_stars(const machine *m, float travel, float streak) {
    uint32_t seed = 1985;
    for (int i = 0; i < 420; i++) {
        float angle = TAU * mega_random(&seed), aside = 14 + 150 * mega_random(&seed);
        float near = fract(mega_random(&seed) + travel), depth = 1.03f - near;
        mega_line(m, polar(angle, aside / depth), polar(angle, aside / (depth + streak)),
                  near > 0.4f ? 2 : 1, mega_tone(i % 3 ? ICE : ROSE, 2 + 6 * near));
    }
}

void mega_glint(const machine *m, vec2s at, float size, int ramp) {
    for (int level = 4; level <= 6; level++, size *= 0.68f)
        for (int row = 1 - (int)size; row < (int)size; row++) {
            float half = size * powf(1 - sqrtf(fabsf((float)row) / size), 2);
            mega_line(m, VEC2(at.x - half, at.y + (float)row), VEC2(at.x + half, at.y + (float)row),
                      1, mega_tone(ramp, (float)level));
        }
}

void mega_sparks(const machine *m, vec2s at, float age, int ramp) {
    for (int i = 0; i < 24; i++) {
        vec2s way = polar(TAU * (float)i / 24, (i % 2 ? 0.7f : 1) * (34 * sqrtf(age) + 12));
        mega_line(m, glms_vec2_add(at, glms_vec2_scale(way, 0.4f + age / 7)),
                  glms_vec2_add(at, way), 2, mega_tone(ramp, 6.7f - age));
    }
}

void mega_iris(const machine *m, float radius) {
    float band = fminf(radius / 4, 5);
    mega_ring(m, VEC2(0, 0), radius, CANVAS_REACH, BLACK);
    for (int i = 0; i < 4; i++)
        mega_ring(m, VEC2(0, 0), radius + band * (float)i, radius + band * (float)(i + 1),
                  mega_tone(ROSE, 5 - (float)i));
}
