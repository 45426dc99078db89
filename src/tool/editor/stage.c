// The middle of the editor: the picture, the pointer on it, and what must be said over it.
#include "tool/editor/editor.h"

#define GOOD_REMARK_SECONDS 2.0
#define BAD_REMARK_SECONDS 10.0

enum { MARGIN = 12, DIALOG_WIDTH = 340 };

static void fly(editor *e, ui_pointer pointer, ui_box picture) {
    const bool *held = e->player.live.key_held;
    camera_pose before = e->camera.pose;
    float radians = 2 / picture.height / before.focal, seconds = (float)e->easel.frame_seconds;
    if (pointer.held[BUTTON_LEFT] || pointer.held[BUTTON_RIGHT])
        free_camera_look(&e->camera, pointer.moved_x * radians, -pointer.moved_y * radians);
    if (held[KEY_CONTROL])
        free_camera_zoom(&e->camera, powf(1.1f, pointer.wheel));
    else
        e->camera.speed *= powf(1.5f, pointer.wheel);

    vec3s way = VEC3((float)(held['D'] - held['A']), (float)(held['E'] - held['Q']),
                     (float)(held['W'] - held['S']));
    int roll = held['X'] - held['Z'];
    free_camera_fly(&e->camera, way, seconds * (held[KEY_SHIFT] ? 4.0f : 1.0f));
    if (roll) free_camera_roll(&e->camera, seconds * (float)roll);
    if (roll || glms_vec3_norm2(way) > 0 || pointer.wheel != 0 || ui_is_held())
        player_touch(&e->player);
}

static void answer_pointer(editor *e, ui_pointer pointer, ui_box picture) {
    if (e->player.camera && editor_row(e) - e->project->show.rows.items != e->camera_row)
        editor_free_camera(e, false);
    if (!e->player.camera && pointer.pressed[BUTTON_RIGHT]) editor_free_camera(e, true);
    if (e->player.camera)
        fly(e, pointer, picture);
    else if (pointer.pressed[BUTTON_LEFT])
        player_answer(&e->player, &(window_event){EVENT_BUTTON, BUTTON_LEFT, true,
                                                  .x = pointer.x * e->easel.scale,
                                                  .y = pointer.y * e->easel.scale});
}

static void show_picture(editor *e, ui_box picture) {
    if (e->probe.viewed < 0 || !e->probe.target.id) {
        if (e->picture.id) ui_picture(picture, e->picture.id);
        return;
    }
    easel_develop(&e->easel, e->probe.target, exp2f(e->target_stops), e->target_alpha,
                  &e->developed);
    gfx_texture_desc size = gfx_texture_info(e->easel.gfx, e->developed);
    float scale = fminf(picture.width / (float)size.width, picture.height / (float)size.height);
    float width = scale * (float)size.width, height = scale * (float)size.height;
    ui_picture((ui_box){picture.x + (picture.width - width) / 2,
                        picture.y + (picture.height - height) / 2, width, height},
               e->developed.id);
}

static void show_messages(editor *e, ui_box box) {
    const char *fault = *e->load_fault.text ? e->load_fault.text : e->draw_fault.text;
    double age = platform_seconds() - e->remarked_at;
    bool has_remark =
        *e->remark.text && age < (e->remark_is_bad ? BAD_REMARK_SECONDS : GOOD_REMARK_SECONDS);
    if (!*fault && !has_remark) return;
    float width = *fault || e->remark_is_bad ? box.width - 2 * MARGIN : 260;
    ui_panel_begin("messages", (ui_box){box.x + MARGIN, box.y + MARGIN, width, 0}, UI_IN_FRONT);
    if (*fault) {
        ui_fault(fault);
        ui_paragraph(UI_FAINT, e->was_whole ? "The last good version is still showing."
                                            : "Mend it and save, and it will load.");
    }
    if (has_remark) ui_paragraph(e->remark_is_bad ? UI_BAD : UI_GOOD, e->remark.text);
    ui_panel_end();
}

static void ask_to_quit(editor *e, ui_box box) {
    int count = e->changes.unsaved.count;
    ui_panel_begin("quit",
                   (ui_box){box.x + (box.width - DIALOG_WIDTH) / 2, box.y + box.height / 2 - 40,
                            DIALOG_WIDTH, 0},
                   UI_IN_FRONT);
    ui_text(UI_TEXT, arena_format(&e->scratch, "%d changed %s not saved.", count,
                                  count == 1 ? "value is" : "values are"));
    if (ui_button("Save and quit", true)) e->quitting = editor_save(e), e->asking_to_quit = false;
    ui_beside(0);
    if (ui_button("Quit without saving", false)) e->quitting = true;
    ui_beside(0);
    if (ui_button("Cancel", false)) e->asking_to_quit = false;
    ui_panel_end();
}

void stage_panel(editor *e, ui_box box, ui_box picture) {
    ui_panel_begin("stage", box, UI_BARE);
    if (!e->hidden) ui_fill(box, UI_BACKDROP, 0);
    show_picture(e, picture);
    answer_pointer(e, ui_area("picture", picture), picture);
    if (e->player.camera && !e->hidden) {
        ui_box strip = {picture.x, picture.y + picture.height - 26, picture.width, 26};
        ui_fill(strip, ui_faded(UI_WELL, 0xc0), 0);
        strip.x += MARGIN;
        ui_label(strip, UI_ACCENT,
                 "Drag: look     W A S D, Q E: fly     Z X: roll     Wheel: speed     Ctrl+wheel: "
                 "lens     F6: key     C: leave");
    }
    const theatre *t = &e->player.theatre;
    if (t->is_catching_up)
        ui_fill((ui_box){picture.x, picture.y, picture.width * t->caught_up, 4}, UI_ACCENT, 0);
    ui_panel_end();
    show_messages(e, box);
    if (e->asking_to_quit) ask_to_quit(e, box);
}
