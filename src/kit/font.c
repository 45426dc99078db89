// The font, drawn here in source, and the atlas that shaders read it from.
#include <orrery/font.h>

#include "kit/parts.h"

enum { GLYPHS_PER_BAND = 8 };

// Eight glyphs side by side, in ASCII order. The last is the box for unknown characters.
static const char art[FONT_GLYPHS / GLYPHS_PER_BAND * FONT_SIZE][GLYPHS_PER_BAND * 9] = {
    "........ ..XXX... .XX.XX.. .XX.XX.. ...X.... XX...XX. .XXX.... ..XX....",
    "........ ..XXX... .XX.XX.. XXXXXXX. .XXXXXX. XX..XX.. XX.XX... ..XX....",
    "........ ..XXX... .X..X... .XX.XX.. XX.X.... ...XX... .XXX.... ..X.....",
    "........ ..XX.... ........ .XX.XX.. .XXXXX.. ..XX.... XXXX.XX. ........",
    "........ ..XX.... ........ .XX.XX.. ...X.XX. .XX..... XX.XXX.. ........",
    "........ ........ ........ XXXXXXX. XXXXXX.. XX...XX. XX..XX.. ........",
    "........ ..XX.... ........ .XX.XX.. ...X.... X....XX. .XXX.XX. ........",
    "........ ........ ........ ........ ........ ........ ........ ........",

    "...XXX.. .XXX.... ........ ........ ........ ........ ........ .....XX.",
    "..XX.... ...XX... .X.X.X.. ..XX.... ........ ........ ........ ....XX..",
    "..XX.... ...XX... ..XXX... ..XX.... ........ ........ ........ ...XX...",
    "..XX.... ...XX... XXXXXXX. XXXXXX.. ........ .XXXXX.. ........ ..XX....",
    "..XX.... ...XX... ..XXX... ..XX.... ........ ........ ........ .XX.....",
    "..XX.... ...XX... .X.X.X.. ..XX.... ..XX.... ........ ..XX.... XX......",
    "...XXX.. .XXX.... ........ ........ ..XX.... ........ ..XX.... X.......",
    "........ ........ ........ ........ .XX..... ........ ........ ........",

    ".XXXXX.. ..XXX... XXXXXX.. XXXXXX.. XX..XX.. XXXXXXX. .XXXXX.. XXXXXXX.",
    "XX...XX. .XXXX... .....XX. .....XX. XX..XX.. XX...... XX...... .....XX.",
    "XX...XX. ...XX... .....XX. .....XX. XX..XX.. XX...... XX...... ....XX..",
    "XX.X.XX. ...XX... .XXXXX.. ..XXXX.. XX..XX.. XXXXXX.. XXXXXX.. ...XX...",
    "XX...XX. ...XX... XX...... .....XX. XXXXXXX. .....XX. XX...XX. ..XX....",
    "XX...XX. ...XX... XX...... .....XX. ....XX.. .....XX. XX...XX. ..XX....",
    ".XXXXX.. .XXXXXX. XXXXXXX. XXXXXX.. ....XX.. XXXXXX.. .XXXXX.. ..XX....",
    "........ ........ ........ ........ ........ ........ ........ ........",

    ".XXXXX.. .XXXXX.. ........ ........ ....XX.. ........ .XX..... XXXXXX..",
    "XX...XX. XX...XX. ..XX.... ..XX.... ...XX... ........ ..XX.... .....XX.",
    "XX...XX. XX...XX. ..XX.... ..XX.... ..XX.... XXXXXXX. ...XX... .....XX.",
    ".XXXXX.. .XXXXXX. ........ ........ .XX..... ........ ....XX.. ..XXXX..",
    "XX...XX. .....XX. ........ ........ ..XX.... XXXXXXX. ...XX... ..XX....",
    "XX...XX. .....XX. ..XX.... ..XX.... ...XX... ........ ..XX.... ........",
    ".XXXXX.. .XXXXX.. ..XX.... ..XX.... ....XX.. ........ .XX..... ..XX....",
    "........ ........ ........ .XX..... ........ ........ ........ ........",

    ".XXXXX.. .XXXXX.. XXXXXX.. .XXXXXX. XXXXXX.. .XXXXXX. .XXXXXX. .XXXXXX.",
    "XX...XX. XX...XX. XX...XX. XX...... XX...XX. XX...... XX...... XX......",
    "XX.XXXX. XX...XX. XX...XX. XX...... XX...XX. XX...... XX...... XX......",
    "XX.X.XX. XXXXXXX. XXXXXX.. XX...... XX...XX. XXXXXX.. XXXXXX.. XX..XXX.",
    "XX.XXXX. XX...XX. XX...XX. XX...... XX...XX. XX...... XX...... XX...XX.",
    "XX...... XX...XX. XX...XX. XX...... XX...XX. XX...... XX...... XX...XX.",
    ".XXXXXX. XX...XX. XXXXXX.. .XXXXXX. XXXXXX.. .XXXXXX. XX...... .XXXXXX.",
    "........ ........ ........ ........ ........ ........ ........ ........",

    "XX...XX. .XXXXXX. ...XXXX. XX...XX. XX...... XX...XX. XX...XX. .XXXXX..",
    "XX...XX. ...XX... .....XX. XX...XX. XX...... XXX.XXX. XXX..XX. XX...XX.",
    "XX...XX. ...XX... .....XX. XX..XX.. XX...... XXXXXXX. XXXX.XX. XX...XX.",
    "XXXXXXX. ...XX... .....XX. XXXXX... XX...... XX.X.XX. XX.XXXX. XX...XX.",
    "XX...XX. ...XX... .....XX. XX..XX.. XX...... XX...XX. XX..XXX. XX...XX.",
    "XX...XX. ...XX... XX...XX. XX...XX. XX...... XX...XX. XX...XX. XX...XX.",
    "XX...XX. .XXXXXX. .XXXXX.. XX...XX. .XXXXXX. XX...XX. XX...XX. .XXXXX..",
    "........ ........ ........ ........ ........ ........ ........ ........",

    "XXXXXX.. .XXXXX.. XXXXXX.. .XXXXXX. XXXXXXXX XX...XX. XX...XX. XX...XX.",
    "XX...XX. XX...XX. XX...XX. XX...... ...XX... XX...XX. XX...XX. XX...XX.",
    "XX...XX. XX...XX. XX...XX. XX...... ...XX... XX...XX. XX...XX. XX...XX.",
    "XXXXXX.. XX...XX. XXXXXX.. .XXXXX.. ...XX... XX...XX. XX...XX. XX.X.XX.",
    "XX...... XX.X.XX. XX..XX.. .....XX. ...XX... XX...XX. .XX.XX.. XXXXXXX.",
    "XX...... XX..XX.. XX...XX. .....XX. ...XX... XX...XX. ..XXX... XXX.XXX.",
    "XX...... .XXX.XX. XX...XX. XXXXXX.. ...XX... .XXXXX.. ...X.... XX...XX.",
    "........ ........ ........ ........ ........ ........ ........ ........",

    "XX...XX. XX...XX. XXXXXXX. ..XXXX.. XX...... .XXXX... ...X.... ........",
    "XX...XX. XX...XX. ....XXX. ..XX.... .XX..... ...XX... ..XXX... ........",
    ".XX.XX.. XX...XX. ...XXX.. ..XX.... ..XX.... ...XX... .XX.XX.. ........",
    "..XXX... .XXXXXX. ..XXX... ..XX.... ...XX... ...XX... ........ ........",
    ".XX.XX.. .....XX. .XXX.... ..XX.... ....XX.. ...XX... ........ ........",
    "XX...XX. .....XX. XXX..... ..XX.... .....XX. ...XX... ........ ........",
    "XX...XX. XXXXXX.. XXXXXXX. ..XXXX.. ......X. .XXXX... ........ ........",
    "........ ........ ........ ........ ........ ........ ........ XXXXXXXX",

    "..XX.... ........ XX...... ........ .....XX. ........ ..XXXXX. ........",
    "...XX... ........ XX...... ........ .....XX. ........ .XX..... ........",
    "........ .XXXXX.. XXXXXX.. .XXXXXX. .XXXXXX. .XXXXX.. XXXXXX.. .XXXXXX.",
    "........ .....XX. XX...XX. XX...... XX...XX. XX...XX. .XX..... XX...XX.",
    "........ .XXXXXX. XX...XX. XX...... XX...XX. XXXXXXX. .XX..... XX...XX.",
    "........ XX...XX. XX...XX. XX...... XX...XX. XX...... .XX..... .XXXXXX.",
    "........ .XXXXXX. XXXXXX.. .XXXXXX. .XXXXXX. .XXXXXX. .XX..... .....XX.",
    "........ ........ ........ ........ ........ ........ ........ XXXXXX..",

    "XX...... ...XX... ....XX.. XX...... .XXXX... ........ ........ ........",
    "XX...... ........ ........ XX...... ...XX... ........ ........ ........",
    "XXXXXX.. .XXXX... ..XXXX.. XX...XX. ...XX... XXXXXX.. XXXXXX.. .XXXXX..",
    "XX...XX. ...XX... ....XX.. XX..XX.. ...XX... XX.X.XX. XX...XX. XX...XX.",
    "XX...XX. ...XX... ....XX.. XXXXX... ...XX... XX.X.XX. XX...XX. XX...XX.",
    "XX...XX. ...XX... ....XX.. XX..XX.. ...XX... XX.X.XX. XX...XX. XX...XX.",
    "XX...XX. .XXXXXX. ....XX.. XX...XX. ....XXX. XX.X.XX. XX...XX. .XXXXX..",
    "........ ........ XXXXX... ........ ........ ........ ........ ........",

    "........ ........ ........ ........ .XX..... ........ ........ ........",
    "........ ........ ........ ........ .XX..... ........ ........ ........",
    "XXXXXX.. .XXXXXX. XX.XXXX. .XXXXXX. XXXXXX.. XX...XX. XX...XX. XX...XX.",
    "XX...XX. XX...XX. XXXX.... XX...... .XX..... XX...XX. XX...XX. XX.X.XX.",
    "XX...XX. XX...XX. XX...... .XXXXX.. .XX..... XX...XX. .XX.XX.. XX.X.XX.",
    "XX...XX. XX...XX. XX...... .....XX. .XX..... XX...XX. ..XXX... XX.X.XX.",
    "XXXXXX.. .XXXXXX. XX...... XXXXXX.. ..XXXXX. .XXXXXX. ...X.... .XXXXXX.",
    "XX...... .....XX. ........ ........ ........ ........ ........ ........",

    "........ ........ ........ ...XXX.. ...XX... .XXX.... ........ XXXXXXX.",
    "........ ........ ........ ..XX.... ...XX... ...XX... ........ X.....X.",
    "XX...XX. XX...XX. XXXXXXX. ..XX.... ...XX... ...XX... .XXX..X. X.....X.",
    ".XX.XX.. XX...XX. ....XX.. XXX..... ...XX... ....XXX. XX.X.XX. X.....X.",
    "..XXX... XX...XX. ..XXX... ..XX.... ...XX... ...XX... X..XXX.. X.....X.",
    ".XX.XX.. .XXXXXX. .XX..... ..XX.... ...XX... ...XX... ........ X.....X.",
    "XX...XX. .....XX. XXXXXXX. ...XXX.. ...XX... .XXX.... ........ XXXXXXX.",
    "........ XXXXXX.. ........ ........ ...XX... ........ ........ ........",
};

bool font_pixel(int character, int x, int y) {
    int glyph = character - FONT_FIRST;
    if (glyph < 0 || glyph >= FONT_GLYPHS) glyph = FONT_GLYPHS - 1;
    return art[glyph / GLYPHS_PER_BAND * FONT_SIZE + y][glyph % GLYPHS_PER_BAND * 9 + x] == 'X';
}

// All the glyphs in one strip, with their top row first.
static void font_bake(void *state, const scene_frame *f) {
    (void)state;
    uint8_t atlas[FONT_SIZE][FONT_GLYPHS * FONT_SIZE];
    for (int y = 0; y < FONT_SIZE; y++)
        for (int x = 0; x < FONT_GLYPHS * FONT_SIZE; x++)
            atlas[y][x] = font_pixel(FONT_FIRST + x / FONT_SIZE, x % FONT_SIZE, y) ? 255 : 0;
    gfx_texture_desc desc = {.label = "font",
                             .width = FONT_GLYPHS * FONT_SIZE,
                             .height = FONT_SIZE,
                             .format = GFX_R8,
                             .pixels = atlas};
    scene_provide(f, gfx_sampler("font_atlas", gfx_texture_create(f->gfx, &desc)));
}

const scene_desc font_part = {.name = "font", .bake = font_bake};
