// The few widgets that the editor's panels need, over Dear ImGui. There is one interface at a time.
// Places and sizes are in points, from the window's top left; a point is `scale` pixels.
#pragma once

#include "platform/event.h"
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint32_t ui_color; // 0xRRGGBBAA, in sRGB.

#define UI_BACKDROP 0x08090cffU
#define UI_PANEL 0x14171effU
#define UI_WELL 0x0d0f14ffU
#define UI_CONTROL 0x262b37ffU
#define UI_TEXT 0xdfe3ebffU
#define UI_FAINT 0x8b93a5ffU
#define UI_ACCENT 0xf2b85cffU
#define UI_GOOD 0x6fcf97ffU
#define UI_BAD 0xff7a70ffU

static inline ui_color ui_faded(ui_color color, uint32_t alpha) { return (color & ~0xffU) | alpha; }

typedef struct {
    float x, y, width, height;
} ui_box;

void ui_open(const char *font_file);
void ui_close(void);

void ui_hear(const window_event *event);
bool ui_is_typing(void); // A text field has the keys.
bool ui_is_held(void);   // A widget is being dragged or typed in.

// ---- Frames ----

// Makes the font anew at this scale. The result, one byte of coverage to a texel, is the texture
// that ui_triangles calls zero.
const uint8_t *ui_set_scale(float scale, int *width, int *height);

void ui_begin(int pixel_width, int pixel_height, double seconds_passed);

typedef struct {
    float x, y, u, v;
    uint8_t rgba[4];
} ui_vertex;

typedef struct {
    void *user;
    void (*mesh)(void *user, const ui_vertex *vertices, int vertex_count, const uint16_t *indices,
                 int index_count);
    void (*triangles)(void *user, int first_index, int index_count, ui_box clip, uint32_t texture);
} ui_painter;

void ui_end(const ui_painter *painter);

// ---- Layout. Widgets go down a panel unless told otherwise. ----

typedef enum { UI_PLAIN, UI_SCROLLING, UI_BARE, UI_IN_FRONT } ui_panel_kind;

// One in front takes its height from what it holds.
void ui_panel_begin(const char *name, ui_box box, ui_panel_kind kind);
void ui_panel_end(void);

void ui_beside(float x); // The next goes on the same line: at x, or at zero just after.
void ui_beside_from_right(float width);
void ui_gap(void);
void ui_scope_begin(int number); // Keeps apart widgets of the same name.
void ui_scope_end(void);

// ---- Widgets. Those that can be worked are true when they were. ----

void ui_text(ui_color color, const char *text);
void ui_paragraph(ui_color color, const char *text);
void ui_fault(const char *text); // Its indented lines, where a compiler quotes code, keep columns.
void ui_tip(const char *text);   // For the widget before it.
bool ui_section(const char *name); // Whether it is open.
bool ui_button(const char *name, bool lit);
bool ui_choice(const char *name, bool chosen);
void ui_meter(const char *name, const char *figure, float share);

// Those below fill the rest of their line. With equal bounds, a number is dragged and has none.
bool ui_numbers(float *numbers, int count, float min, float max, bool whole);
bool ui_switch(bool *on);
bool ui_colour(float srgb[3]);
bool ui_words(char *text, int capacity); // True only on Enter or on leaving it.

typedef struct {
    bool hovered;
    bool held[2], pressed[2]; // By button, for a press that began in the area.
    float x, y, moved_x, moved_y, wheel;
} ui_pointer;

ui_pointer ui_area(const char *name, ui_box box);
ui_box ui_last_box(void);

// ---- Drawing, within the panel ----

void ui_fill(ui_box box, ui_color color, float rounding);
void ui_triangle(const float xy[6], ui_color color);
void ui_label(ui_box box, ui_color color, const char *text); // At its left, cut off at its right.
void ui_picture(ui_box box, uint32_t texture);

#ifdef __cplusplus
}
#endif
