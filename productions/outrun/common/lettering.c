// Neon lettering, and the sign: the chrome logo, with a signature across it.
#include "world.h"

#include <string.h>

// Strokes, parted by spaces, through points of two digits: x, then y. Capitals are 4 by 6.
// The small letters and `*`, a large O, are handwriting on a line at y = 3, and are drawn curved.
static const char letters[] = "ABCDEFHLMNORSTVY\"*ery";
// clang-format off
static const char *const glyphs[] = {
    "000516364540 0242", "00063645443303 3342413000", "461605011040", "00063645413000",
    "46060040 0333", "460600 0333", "0006 4046 0343", "060040", "0006234640", "00064046",
    "100105163645413010", "00063645443303 2340", "46160504133342413000", "0646 2620", "062046",
    "062346 2320", "1614 3634", "5929061343665937", "0425362604133445", "061603 04263646",
    "06041336 36322000112255"};
// clang-format on

static void add_stroke(outrun_set *set, mat4s place, const char *digits, int count, int pieces,
                       vec3s light, float shown) {
    spline_key keys[12];
    for (int i = 0; i < count; i++, digits += 2)
        keys[i] = (spline_key){(float)(i * pieces), placed(place, (float)(digits[0] - '0'),
                                                           (float)(digits[1] - '0'), 0)};
    float end = saturate(shown) * (float)(pieces * (count - 1));
    for (int i = 0; (float)i < end; i++) {
        vec3s to = spline_at(keys, count, fminf((float)i + 1, end));
        outrun_line(&set->front, spline_at(keys, count, (float)i), to, light, 1, 0.3f * place.m00);
    }
}

void outrun_write(outrun_set *set, mat4s place, const char *text, vec3s light, float shown) {
    bool curved = *text == '*';
    for (int i = 0; text[i]; i++, place = moved(place, curved && i > 1 ? 4.4f : 7, 0, 0)) {
        const char *known = strchr(letters, text[i]),
                   *stroke = known ? glyphs[known - letters] : "";
        while (*stroke) {
            int digits = (int)strcspn(stroke, " ");
            add_stroke(set, place, stroke, digits / 2, curved ? 5 : 1, light, shown - (float)i);
            stroke += digits + (stroke[digits] == ' ');
        }
    }
}

void outrun_sign(outrun_set *set, mat4s place, float beat) {
    set->logo = place;
    set->logo_beat = beat;
    mat4s hand = scaled(turned(moved(place, 1.6f, -3.75f, 0.5f), Z, 0.08f), 0.18f);
    hand.col[Y] = glms_mat4_mulv(hand, VEC4(0.55f, 1.3f, 0, 0)); // Tall and slanted.
    float lit = smoothstep(1.7f, 3.3f, fabsf(set->beat - CUBE)); // As in logo.frag.
    outrun_write(set, hand, "*rrery", glms_vec3_scale(VEC3(4 + 2 * set->snare, 0.7f, 2.2f), lit),
                 beat - 18);
}
