// The top of the editor: the transport, the time, and saving.
#include "tool/editor/editor.h"

enum { FILE_BUTTONS_WIDTH = 162 };

static bool tool(const char *name, bool lit, const char *tip) {
    bool pressed = ui_button(name, lit);
    ui_tip(tip);
    ui_beside(0);
    return pressed;
}

static void divide(void) {
    ui_gap();
    ui_beside(0);
}

static bool play_button(bool paused) {
    bool pressed = ui_button("      ##play", !paused);
    ui_box box = ui_last_box();
    float x = box.x + box.width / 2, y = box.y + box.height / 2;
    if (paused) ui_triangle((float[]){x - 4, y - 6, x + 6, y, x - 4, y + 6}, UI_TEXT);
    for (int bar = 0; !paused && bar < 2; bar++)
        ui_fill((ui_box){x - 5 + 6.5f * (float)bar, y - 6, 3.5f, 12}, UI_WELL, 1);
    ui_tip(paused ? "Play (Space)" : "Pause (Space)");
    ui_beside(0);
    return pressed;
}

static void show_time(editor *e) {
    const production *show = &e->project->show;
    const production_row *row = editor_row(e);
    double seconds = e->player.clock.seconds;
    float left = ui_last_box().x + ui_last_box().width + 8;
    ui_text(UI_TEXT, arena_format(&e->scratch, "%d:%06.3f", (int)(seconds / 60),
                                  floor(1000 * fmod(seconds, 60) + 1e-3) / 1000));
    ui_beside(left + 70);
    ui_text(UI_FAINT, arena_format(&e->scratch, "%s+%.2fb", row->label,
                                   fmax(sync_beat_at(&show->sync, seconds) - row->start_beat, 0)));
    ui_beside(left + 230);
}

void toolbar_panel(editor *e, ui_box box) {
    transport *t = &e->player.transport;
    bool paused = e->player.clock.paused;
    ui_panel_begin("toolbar", box, UI_PLAIN);
    if (play_button(paused)) transport_pause(t, !paused), player_touch(&e->player);
    if (tool("-1", false, "Back one frame (,)")) editor_step(e, -1);
    if (tool("+1", false, "Forward one frame (.)")) editor_step(e, 1);
    divide();
    show_time(e);

    if (tool("Loop", t->loop != LOOP_NOTHING,
             "Loop this scene (L). Drag with the right button on the timeline to loop a region"))
        transport_loop_row(t, t->loop == LOOP_NOTHING);
    if (tool("Mute", t->music.muted, "Mute (M)")) transport_mute(t, !t->music.muted);
    divide();
    if (tool("Free camera", e->player.camera, "Fly the camera yourself (C)"))
        editor_free_camera(e, !e->player.camera);
    if (tool("Add key", false, "Save this pose as a camera key (F6)")) editor_add_camera_key(e);
    divide();
    if (e->rocket) {
        bool connected = rocket_is_connected(e->rocket);
        ui_text(connected ? UI_GOOD : UI_FAINT,
                connected
                    ? "Rocket is connected"
                    : arena_format(&e->scratch, "Waiting for Rocket at %s", e->options->rocket));
    }

    ui_beside_from_right(FILE_BUTTONS_WIDTH);
    if (tool("Undo", false, "Ctrl+Z")) editor_undo(e, false);
    if (tool("Redo", false, "Ctrl+Y")) editor_undo(e, true);
    if (tool("Save", e->changes.unsaved.count > 0,
             "Write the changed values into the timeline (Ctrl+S)"))
        editor_save(e);
    ui_panel_end();
}
