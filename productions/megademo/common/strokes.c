// The stroke font, from which all lettering comes: the logo, the text and the sprites.
#include "machine.h"

#include <string.h>

// Each pair of digits is a point, x then y. A space lifts the pen.
// clang-format off
static const char *const glyphs[128] = {
    ['A'] = "060110304146 0343", "003041423303 334445360600", "4130100105163645",
    "00304145360600", "40000646 0333", "400006 0333", "41301001051636454323", "0006 4046 0343",
    "1030 2026 1636", "4045361605", "0006 401303 1346", "000646", "0600224046", "0006 0145 4046",
    "100105163645413010", "06003041423303", "100105163645413010 2446", "06003041423303 1346",
    "413010010213334445361605", "0040 2026", "000516364540", "0004264440", "0006244640",
    "00014546 40410506", "00012326 404123", "004041050646",
    ['0'] = "100105163645413010 2323", "112026 1636", "01103041420646",
    "0110304142334445361605 2333", "3630030444", "400002324345361605", "30100105163645443303",
    "0040412326", "13020110304142331304051636454433", "16364541301001021343",
    ['.'] = "2626", [','] = "2516", ['\''] = "2021", ['!'] = "2024 2626", ['-'] = "1333",
    [':'] = "2222 2525", ['/'] = "4105", ['*'] = "2125 0244 4204"};
// clang-format on

static const char *glyph_of(unsigned char letter) {
    if (letter >= 'a' && letter <= 'z') letter -= 'a' - 'A';
    return letter < COUNT_OF(glyphs) && glyphs[letter] ? glyphs[letter] : "";
}

void mega_strokes(canvas c, const char *text, int length, stroke_style style) {
    for (int i = 0; i < length; i++) {
        bool down = false;
        int last_x = 0, last_y = 0;
        for (const char *p = glyph_of((unsigned char)text[i]); *p; p += 2) {
            if (*p == ' ') down = false, p++;
            int x = style.x + (int)(style.unit_x * (float)(6 * i + p[0] - '0') + 0.5f);
            int y = style.y + (int)(style.unit_y * (float)(p[1] - '0') + 0.5f);
            if (down) canvas_line(c, last_x, last_y, x, y, style.pen, style.color);
            down = true, last_x = x, last_y = y;
        }
    }
}

// Struck small, and blown up: a black rim first, and then the face.
void mega_print(const machine *m, const char *text, print_style style) {
    int length = (int)strlen(text), zoom = style.zoom;
    canvas small = canvas_create(m->f->scratch, 6 * length, 7);
    int typed = style.pace > 0 ? (int)floorf((m->f->beat - style.begin) * style.pace) + 1 : length;
    mega_strokes(small, text, min_int(typed, length), (stroke_style){0, 0, 1, 1, 1, WHITE});
    int left = MIDDLE_X + (int)style.at.x - small.width * zoom / 2;
    for (int bold = max_int(zoom / 3, 2), rim = bold; rim >= 0; rim -= bold)
        for (int x = max_int(left, 0); x < SCREEN_WIDTH; x++) {
            int top = MIDDLE_Y + (int)floorf(style.at.y) - 7 * zoom / 2;
            for (int y = 0; y < 7 * zoom; y++) {
                if (!canvas_peek(small, (x - left) / zoom, y / zoom)) continue;
                float level = 6.3f - 0.38f * (float)y / (float)zoom + mega_row_dither(y);
                canvas_box(m->screen, x - rim, top + y - rim, 1 + 2 * rim, 1 + 2 * rim,
                           rim ? BLACK : mega_tone(style.ramp, level));
            }
        }
}

sprite_shape mega_letter(char letter) {
    uint8_t pixels[SPRITE_WIDTH * SPRITE_HEIGHT] = {0};
    mega_strokes((canvas){SPRITE_WIDTH, SPRITE_HEIGHT, pixels}, &letter, 1,
                 (stroke_style){3, 2, 4.25f, 2.8f, 4, 1});
    sprite_shape shape = {0};
    for (int i = 0; i < COUNT_OF(pixels); i++)
        shape.bytes[i / 8] |= (uint8_t)(pixels[i] << 7 >> i % 8);
    return shape;
}
