// What lies behind the effects: patterns of two-by-two cells, stars, and the iris.
#include "effects.h"

typedef struct {
    int ramp;
    float level;
} shade;

static float checker(float u, float v) { return (float)(((int)floorf(u) + (int)floorf(v)) & 1); }
static float turns_of(vec2s p) { return atan2f(p.y, p.x) / TAU; }

// From about -1 to 1. It is mirrored in `v`, and so has no seam either way.
static float cloud(const machine *m, float turns, float v) {
    canvas c = m->rom->clouds;
    int y = (int)(fabsf(2 * fract(v / 2) - 1) * (float)(c.height - 1));
    return ((float)canvas_peek(c, (int)(fract(turns) * (float)c.width) % c.width, y) - 128) / 64;
}

static shade starburst(const machine *m, vec2s p, float beat) {
    const float horizon = 62;
    if (p.y > horizon) {
        float near = (p.y - horizon + 14) / 124;
        float tile = checker(p.x / (90 * near) + sinf(beat * PI / 16), 2 / near + beat);
        return (shade){ICE, mix(3.6f, 0.6f + 1.9f * tile, smoothstep(0.05f, 0.42f, near))};
    }
    p.y -= horizon;
    float ray = checker(32 * turns_of(p) + beat / 2, 0), radius = glms_vec2_norm(p);
    return (shade){ROSE, 3.3f + 0.4f * m->kick - radius / 135 + ray};
}

static shade moire(const machine *m, vec2s p, float beat) {
    vec2s source = VEC2(150 * cosf(beat * 0.21f), 90 * sinf(beat * 0.33f));
    float a = glms_vec2_distance(p, source), b = glms_vec2_norm(glms_vec2_add(p, source));
    float glow = 2.3f + 0.3f * m->kick - fminf(a, b) / 220;
    return (shade){JADE, glow - 1.3f * checker(a / 15 - beat, b / 15 - beat)};
}

static shade tunnel(const machine *m, vec2s p, float beat) {
    float radius = glms_vec2_norm(p) + 1, depth = 700 / radius;
    float tile = checker(20 * turns_of(p) + 0.5f * depth * sinf(beat * PI / 16), depth + beat);
    return (shade){FIRE, between(30, 330, radius) * (1.2f + 0.3f * m->kick + 1.4f * tile)};
}

static shade plasma(const machine *m, vec2s p, float beat) {
    float waves = sinf(p.x / 70 + beat / 2) + sinf(p.y / 45 - beat / 3) + glms_vec2_norm(p) / 80;
    return (shade){ROSE, 1 + (1.1f + 0.3f * m->kick) * sinf(3 * waves - beat)};
}

// `beat` counts from the blast: a fireball outgrows the screen, and a nebula is left within it.
static shade remnant(const machine *m, vec2s p, float beat) {
    float radius = glms_vec2_norm(p), turns = turns_of(p);
    float wisp = cloud(m, turns, radius / 420 - beat / 24),
          front = 190 * logf(1 + 2 * fmaxf(beat, 0));
    float inside = front - radius * (1 + 0.16f * wisp);
    if (inside <= 0) return (shade){ICE, 0.5f + radius / 330 + 1.1f * wisp};
    float heat = 6.6f - inside / 70 + 1.3f * wisp;
    float nebula = 2.4f - radius / 230 + wisp + (2 + 2 * m->kick) * 18 / (radius + 9);
    return heat > nebula ? (shade){FIRE, heat} : (shade){ROSE, nebula};
}

static shade vortex(const machine *m, vec2s p, float beat) {
    float radius = glms_vec2_norm(p) + 1, wound = turns_of(p) + 0.3f * logf(radius) - beat / 5;
    float arms = sinf(3 * TAU * wound) + cloud(m, wound, radius / 200 + beat / 6);
    if (radius < 44) return (shade){ICE, radius < 41 ? 0 : 6};
    return (shade){ICE, 0.9f + (190 + 30 * m->kick) / radius + 0.9f * arms};
}

void mega_backdrop(const machine *m, backdrop_kind kind, float beat, float reach) {
    static shade (*const painters[])(const machine *, vec2s, float) = {starburst, moire,   tunnel,
                                                                       plasma,    remnant, vortex};
    for (int y = 0; y < STATUS_TOP; y += 2)
        for (int x = 0; x < SCREEN_WIDTH; x += 2) {
            vec2s p = VEC2((float)(x + 1 - MIDDLE_X), (float)(y + 1 - MIDDLE_Y));
            if (glms_vec2_norm2(p) >= reach * reach) continue;
            shade cell = painters[kind](m, p, beat);
            int color = mega_tone(cell.ramp, cell.level + mega_dither(x / 2, y / 2));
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

void mega_glint(const machine *m, vec2s at, float size) {
    for (int i = 0; i < 4 && size >= 1; i++) {
        vec2s arm = polar(PI / 4 * (float)i, i % 2 ? size / 3 : size);
        mega_line(m, glms_vec2_sub(at, arm), glms_vec2_add(at, arm), 2, WHITE);
    }
    mega_ring(m, at, 0, size / 4, WHITE);
}

void mega_iris(const machine *m, float radius) {
    float band = fminf(radius / 4, 5);
    mega_ring(m, VEC2(0, 0), radius, CANVAS_REACH, BLACK);
    for (int i = 0; i < 4; i++)
        mega_ring(m, VEC2(0, 0), radius + band * (float)i, radius + band * (float)(i + 1),
                  mega_tone(ROSE, 5 - (float)i));
}
