// Neon lettering, and the sign: the chrome logo, with a signature across it.
#include "world.h"

#include <string.h>

// Strokes, parted by spaces, through points of two digits: x, then y. Capitals are 4 by 6.
// The small letters and `*`, a large O, are handwriting on a line at y = 3, and are drawn curved.
static const char letters[] = "ABCDEFHILMNORSTUVY\"*ery";
static const char *const glyphs[] = {"000516364540 0242",
                                     "00063645443303 3342413000",
                                     "461605011040",
                                     "00063645413000",
                                     "46060040 0333",
                                     "460600 0333",
                                     "0006 4046 0343",
                                     "2026 1636 1030",
                                     "060040",
                                     "0006234640",
                                     "00064046",
                                     "100105163645413010",
                                     "00063645443303 2340",
                                     "46160504133342413000",
                                     "0646 2620",
                                     "060110304146",
                                     "062046",
                                     "062346 2320",
                                     "1614 3634",
                                     "5929061343665937",
                                     "0425362604133445",
                                     "061603 04263646",
                                     "06041336 36322000112255"};

static void add_stroke(outrun_set *set, mat4s place, const char *digits, int count, bool curved,
                       vec3s light, float shown) {
    spline_key keys[12];
    for (int i = 0; i < count; i++, digits += 2)
        keys[i] = (spline_key){
            (float)i, placed(place, (float)(digits[0] - '0'), (float)(digits[1] - '0'), 0)};
    int pieces = curved ? 5 : 1;
    float radius = glms_vec4_norm(place.col[0]) * (curved ? 0.26f : 0.42f),
          end = shown * (float)(count - 1);
    for (int i = 0; (float)i < end * (float)pieces; i++) {
        float from = (float)i / (float)pieces, to = fminf((float)(i + 1) / (float)pieces, end);
        outrun_line(set, &set->front, spline_at(keys, count, from), spline_at(keys, count, to),
                    light, 1, radius);
    }
}

// Capitals are centred on `place`, and handwriting starts there. `shown` letters are written.
void outrun_write(outrun_set *set, mat4s place, const char *text, vec3s light, float shown) {
    bool curved = *text == '*';
    if (!curved) place = glms_translate_x(place, 1.5f - 3.5f * (float)strlen(text));
    for (int i = 0; text[i] && (float)i < shown; i++) {
        const char *known = strchr(letters, text[i]);
        for (const char *stroke = known ? glyphs[known - letters] : ""; *stroke;
             stroke += *stroke == ' ') {
            int digits = (int)strcspn(stroke, " ");
            add_stroke(set, place, stroke, digits / 2, curved, light, saturate(shown - (float)i));
            stroke += digits;
        }
        place = glms_translate_x(place, curved && i ? 4.4f : 7);
    }
}

// The logo is 2 units high. Its letters light on every other `beat`, and turn to chrome on the
// 16th.
void outrun_sign(outrun_set *set, mat4s place, float beat) {
    set->logo = place;
    set->logo_beat = beat;
    mat4s hand = glms_rotate_z(glms_translate(place, VEC3(0.3f, -3.55f, 0.5f)), 0.1f);
    hand = glms_scale(hand, VEC3(0.21f, 0.27f, 1));
    hand.col[1] = glms_vec4_add(hand.col[1], glms_vec4_scale(hand.col[0], 0.55f));
    outrun_write(set, hand, "*rrery", glms_vec3_scale(VEC3(1, 0.07f, 0.45f), 3.5f + 2 * set->snare),
                 beat - 18);
}
