// Inks each frame: the drawn body, which bobs and nods, and strokes for limbs, horns and staff.
// Lengths are metres from the ground under the figure's middle, with x ahead.
#include "figures.h"

#include "drawings.h"
#include <string.h>

enum {
    SHEET_BYTES = SHEET_COLUMNS * FIGURE_PIXELS / 8,
    SHEET_HEIGHT = FIGURE_KINDS * FIGURE_FRAMES / SHEET_COLUMNS * FIGURE_PIXELS,
};

// By kind: which characters of the drawing are inked, how long the horns are, and how the head is
// carried, in radians up.
static const char *const INKS[FIGURE_KINDS] = {"#", "#nb", "#n", "#", "#n"};
static const float HORNS[FIGURE_KINDS] = {0, 0.42f, 0.22f, 0.06f, 0.24f};
static const float CARRIAGE[FIGURE_KINDS] = {0, -0.02f, -0.25f, 0.08f, -1.15f};

typedef bool body_mask[FIGURE_PIXELS][FIGURE_PIXELS];

typedef struct {
    uint8_t *bits; // Its bottom left byte, in the sheet.
    float pixel;   // Metres.
    float phase;   // Of the cycle, from 0 to 1.
} cel;

static vec2s place_of(const cel *c, int x, int y) {
    return VEC2(((float)x - FIGURE_PIXELS / 2.0f) * c->pixel, (float)y * c->pixel);
}

static void ink(const cel *c, int x, int y) {
    c->bits[y * SHEET_BYTES + x / 8] |= (uint8_t)(1 << x % 8);
}

// Alternate rows round opposite ways, so that a steep edge is placed to half a pixel.
static float stagger(int y) { return y % 2 ? 0.25f : -0.25f; }

// A line that tapers from one radius to another.
static void stroke(const cel *c, vec2s from, vec2s to, float from_radius, float to_radius) {
    int dabs = (int)(glms_vec2_distance(from, to) / c->pixel) + 1;
    for (int i = 0; i <= dabs; i++) {
        float along = (float)i / (float)dabs, r = mix(from_radius, to_radius, along) / c->pixel;
        float cx = mix(from.x, to.x, along) / c->pixel + FIGURE_PIXELS / 2.0f;
        float cy = mix(from.y, to.y, along) / c->pixel;
        for (int y = max_int((int)(cy - r), 0); y <= min_int((int)(cy + r), FIGURE_PIXELS - 1);
             y++) {
            float dy = (float)y - cy, half = sqrtf(fmaxf(r * r - dy * dy, 0));
            float middle = cx + stagger(y);
            for (int x = (int)(middle - half) + 1; x <= (int)(middle + half); x++) ink(c, x, y);
        }
    }
}

// Enlarges a drawing: each character is a soft blot, and the outline is where they sum to a half.
static void trace(body_mask body, const cel *c, const char *drawing, const char *inks, vec2s corner,
                  float character, arena *scratch) {
    float(*sum)[FIGURE_PIXELS] = arena_alloc(scratch, sizeof(float) * sizeof(body_mask));
    float scale = character / c->pixel, column = 0, row = 0;
    for (; *drawing; drawing++, column++) {
        if (*drawing == '\n') column = -1, row++;
        if (!strchr(inks, *drawing)) continue;
        float cx = corner.x / c->pixel + FIGURE_PIXELS / 2.0f + (column + 0.5f) * scale;
        float cy = corner.y / c->pixel - (row + 0.5f) * scale;
        for (int y = (int)cy - 7; y <= (int)cy + 7; y++)
            for (int x = (int)cx - 7; x <= (int)cx + 7; x++) {
                float off = hypotf((float)x - cx, (float)y - cy) / scale;
                sum[y][x] += expf(-off * off) / PI;
                body[y][x] = sum[y][x] > 0.47f;
            }
    }
}

// Turns what lies ahead of the shoulders about them, so that the neck bends.
static vec2s nodded(vec2s p, float angle) {
    const vec2s shoulder = VEC2(0.2f, 0.6f);
    vec2s arm = glms_vec2_sub(p, shoulder);
    float share = smoothstep(0.02f, 0.27f, glms_vec2_dot(arm, VEC2(0.75f, 0.66f)));
    return share > 0 ? glms_vec2_add(shoulder, glms_vec2_rotate(arm, angle * share)) : p;
}

static void paste(const cel *c, body_mask body, float bob, float nod) {
    for (int y = 0; y < FIGURE_PIXELS; y++)
        for (int x = 0; x < FIGURE_PIXELS; x++) {
            if (!body[y][x]) continue;
            vec2s p = nodded(place_of(c, x, y), nod);
            int to_x = (int)(p.x / c->pixel + FIGURE_PIXELS / 2.0f);
            int to_y = (int)((p.y + bob) / c->pixel);
            // Two by two, so that stretching opens no holes.
            for (int i = 0; i < 4; i++) ink(c, to_x + i % 2, to_y + i / 2);
        }
}

// A foot stays put on the ground for most of the cycle, and then swings ahead.
static vec2s footfall(float phase, float stride, float lift) {
    const float planted = 0.62f;
    float swing = saturate((fract(phase) - planted) / (1 - planted));
    return VEC2(stride * (planted / 2 - fract(phase) + smoothstep(0, 1, swing)),
                lift * sinf(PI * swing));
}

// Where two bones of one length meet. It lies ahead of the line between their ends if `way` is 1.
static vec2s joint(vec2s top, vec2s foot, float bone, float way) {
    vec2s half = glms_vec2_scale(glms_vec2_sub(foot, top), 0.5f);
    float out = way * sqrtf(fmaxf(bone * bone / glms_vec2_norm2(half) - 1, 0));
    return VEC2(top.x + half.x - half.y * out, top.y + half.y + half.x * out);
}

static void goat_leg(const cel *c, bool hind, vec2s step) {
    float under = hind ? -0.36f : 0.22f;
    vec2s hoof = VEC2(under + step.x, step.y + 0.02f);
    vec2s top = VEC2(under + (hind ? 0.04f : 0) + 0.35f * step.x, 0.48f);
    vec2s fetlock = VEC2(hoof.x - 0.015f + 0.5f * step.y, hoof.y + 0.045f);
    vec2s knee = hind ? joint(top, fetlock, 0.226f, -1) : joint(top, fetlock, 0.21f, 1);
    stroke(c, top, knee, hind ? 0.09f : 0.06f, 0.025f);
    stroke(c, knee, knee, 0.029f, 0.029f);
    stroke(c, knee, fetlock, 0.023f, 0.018f);
    stroke(c, fetlock, hoof, 0.021f, 0.027f);
}

static void horn(const cel *c, vec2s root, float length, float bob, float nod) {
    float angle = 1.65f, radius = 0.011f + 0.035f * length;
    for (int i = 0; i < 8; i++, radius *= 0.85f) {
        angle += 0.07f + 0.45f * length;
        vec2s tip = VEC2(root.x + cosf(angle) * length / 8, root.y + sinf(angle) * length / 8);
        vec2s from = nodded(root, nod), to = nodded(tip, nod);
        stroke(c, VEC2(from.x, from.y + bob), VEC2(to.x, to.y + bob), radius, 0.85f * radius);
        root = tip;
    }
}

// A goat's feet fall in turn: a hind one, the fore one on that side, then the other side's.
static void goat(const cel *c, body_mask body, figure_kind kind) {
    bool walks = kind != FIGURE_GRAZER;
    float beat = 2 * TAU * c->phase, bob = walks ? 0.006f * sinf(beat) : 0;
    float nod = 0.05f * sinf(beat + 1) + CARRIAGE[kind];
    paste(c, body, bob, nod);
    for (int leg = 0; leg < 4; leg++) {
        float phase = (walks ? c->phase : 0.05f) - 0.25f * (float)leg;
        goat_leg(c, leg % 2 == 0,
                 walks ? footfall(phase, figure_stride(kind), 0.07f) : footfall(phase, 0.3f, 0));
    }
    horn(c, VEC2(0.475f, 0.965f), HORNS[kind], bob, nod);
    horn(c, VEC2(0.44f, 0.965f), 0.88f * HORNS[kind], bob, nod);
}

// Cloth that tapers away down the wind.
static void streamer(const cel *c, vec2s at, vec2s step, float radius) {
    for (int i = 0; i < 10; i++, radius *= 0.84f) {
        float flutter = 0.004f * (float)i * sinf(2 * TAU * c->phase - 0.8f * (float)i);
        vec2s next = VEC2(at.x + step.x, at.y + step.y + flutter);
        stroke(c, at, next, radius, 0.84f * radius);
        at = next;
    }
}

// He leans into the hill, and the skirt of his coat swings.
static void goatherd_body(const cel *c, body_mask body, float bob) {
    for (int y = 0; y < FIGURE_PIXELS - 2; y++)
        for (int x = 0; x < FIGURE_PIXELS; x++) {
            float height = place_of(c, x, y).y, skirt = saturate(1 - height);
            float shift =
                0.06f * height * height - 0.06f + 0.05f * skirt * sinf(2 * TAU * c->phase);
            if (body[y][x])
                ink(c, x + (int)roundf(shift / c->pixel + stagger(y)),
                    y + (int)roundf(bob / c->pixel));
        }
}

// The heel lifts as the foot falls behind.
static void goatherd_leg(const cel *c, float phase, float bob) {
    vec2s step = footfall(phase, figure_stride(FIGURE_GOATHERD), 0.06f);
    float heel = 0.09f * smoothstep(0.1f, 0.35f, -step.x);
    vec2s hip = VEC2(0, 0.9f + bob), ankle = VEC2(step.x - 0.03f, step.y + heel + 0.07f);
    vec2s knee = joint(hip, ankle, 0.425f, 1);
    stroke(c, hip, knee, 0.09f, 0.068f);
    stroke(c, knee, ankle, 0.07f, 0.05f);
    stroke(c, ankle, VEC2(ankle.x + 0.13f - 0.4f * heel, step.y + 0.03f), 0.052f, 0.03f);
}

static void crook(const cel *c, vec2s tip, vec2s hand) {
    vec2s top = VEC2(mix(tip.x, hand.x, 1.55f), tip.y + 1.86f);
    stroke(c, tip, top, 0.013f, 0.016f);
    for (int i = 0; i < 8; i++) {
        float angle = PI / 2 - 0.5f * (float)i;
        vec2s next = VEC2(top.x + 0.034f * cosf(angle), top.y + 0.034f * sinf(angle));
        stroke(c, top, next, 0.015f, 0.015f);
        top = next;
    }
}

// He plants his crook as he would a third foot.
static void goatherd_arm(const cel *c, float bob) {
    vec2s step = footfall(c->phase + 0.5f, 0.7f, 0.08f);
    vec2s shoulder = VEC2(0.05f, 1.36f + bob), hand = VEC2(0.46f + 0.25f * step.x, 1.2f + step.y);
    vec2s elbow = joint(shoulder, hand, 0.27f, -1);
    stroke(c, shoulder, elbow, 0.075f, 0.058f);
    stroke(c, elbow, hand, 0.058f, 0.036f);
    crook(c, VEC2(step.x + 0.5f, step.y), hand);
}

static void goatherd(const cel *c, body_mask body) {
    float bob = 0.014f * cosf(2 * TAU * (c->phase - 0.31f));
    goatherd_body(c, body, bob);
    goatherd_leg(c, c->phase, bob);
    goatherd_leg(c, c->phase + 0.5f, bob);
    goatherd_arm(c, bob);
    // His scarf, and the tails of his coat.
    streamer(c, VEC2(0, 1.5f + bob), VEC2(-0.05f, 0.004f), 0.055f);
    for (int i = 0; i < 3; i++)
        streamer(c, VEC2(-0.06f, 0.9f - 0.05f * (float)i), VEC2(-0.04f, -0.02f), 0.14f);
}

gfx_texture figures_pack(const scene_frame *f) {
    uint8_t *sheet = arena_alloc(f->scratch, (size_t)SHEET_BYTES * SHEET_HEIGHT);
    for (figure_kind kind = 0; kind < FIGURE_KINDS; kind++) {
        cel c = {.pixel = figure_size(kind) / FIGURE_PIXELS};
        bool(*body)[FIGURE_PIXELS] = arena_alloc(f->scratch, sizeof(body_mask));
        if (kind == FIGURE_GOATHERD)
            trace(body, &c, GOATHERD_DRAWING, INKS[kind], VEC2(-0.36f, 1.84f), 0.02f, f->scratch);
        else
            trace(body, &c, GOAT_DRAWING, INKS[kind], VEC2(-0.54f, 1), 0.016f, f->scratch);
        for (int frame = 0; frame < FIGURE_FRAMES; frame++) {
            int index = (int)kind * FIGURE_FRAMES + frame;
            c.bits = &sheet[index / SHEET_COLUMNS * FIGURE_PIXELS * SHEET_BYTES +
                            index % SHEET_COLUMNS * FIGURE_PIXELS / 8];
            c.phase = (float)frame / FIGURE_FRAMES;
            if (kind == FIGURE_GOATHERD)
                goatherd(&c, body);
            else
                goat(&c, body, kind);
        }
    }
    return gfx_texture_create(f->gfx, &(gfx_texture_desc){.label = "packed figures",
                                                          .width = SHEET_BYTES,
                                                          .height = SHEET_HEIGHT,
                                                          .format = GFX_R8,
                                                          .pixels = sheet});
}
