// What the editor's keys and buttons do.
#include "tool/editor/editor.h"

#include "tool/verbs.h"
#include <stdio.h>

enum { FRAMES_A_SECOND = 60 };

// Shows `e->remark`: `text` if it went well, and otherwise what the failure wrote there.
static bool report(editor *e, bool ok, const char *text) {
    if (ok)
        error_write(&e->remark, (place){0}, "%s", text);
    else
        fprintf(stderr, "%s\n", e->remark.text);
    e->remark_is_bad = !ok;
    e->remarked_at = platform_seconds();
    return ok;
}

void editor_reload(editor *e) {
    project *old = e->project;
    project_options opening = e->options->opening;
    opening.song = old->song;
    project *fresh = project_open(production_name(e->options), &opening, &e->load_fault);
    if (!fresh || !theatre_switch(&e->player.theatre, &fresh->show, &e->load_fault)) {
        fprintf(stderr, "%s\n", e->load_fault.text);
        watch_fault(&e->watch, &e->load_fault);
        project_close(fresh);
        return;
    }
    e->project = fresh;
    e->load_fault.text[0] = '\0';
    transport_switch(&e->player.transport, fresh);
    if (e->is_blank && !player_cue(&e->player, e->options, &e->remark)) report(e, false, NULL);
    e->is_blank = false;
    e->was_whole = true;
    if (e->rocket) rocket_attach(e->rocket, &fresh->show);
    if (fresh->song != old->song) e->waveform.peaks.count = 0;
    if (!changes_carry_over(&e->changes, fresh, &e->remark)) report(e, false, NULL);
    if (old != e->first_project) project_close(old);
    watch_follow(&e->watch, fresh);
    e->probe.surveyed = 0;
    player_touch(&e->player);
}

static void reload_own_change(editor *e) {
    watch_accept(&e->watch);
    editor_reload(e);
}

bool editor_save(editor *e) {
    if (!e->changes.unsaved.count) return report(e, true, "There is nothing to save");
    if (!report(e, changes_save(&e->changes, e->project, &e->remark), "Saved")) return false;
    reload_own_change(e);
    return true;
}

void editor_undo(editor *e, bool redo) {
    bool ok = (redo ? changes_redo : changes_undo)(&e->changes, e->project, &e->remark);
    report(e, ok, redo ? "Redone" : "Undone");
    player_touch(&e->player);
}

void editor_seek(editor *e, double seconds) {
    transport_seek(&e->player.transport, fmax(0, fmin(seconds, e->project->show.duration - 1e-4)));
    player_touch(&e->player);
}

void editor_step(editor *e, int frames) {
    transport_pause(&e->player.transport, true);
    double now = transport_clock(&e->player.transport, 0).seconds;
    editor_seek(e, (round(now * FRAMES_A_SECOND) + frames) / FRAMES_A_SECOND);
}

void editor_set(editor *e, production_row *row, const char *key, const char *value) {
    if (!changes_set(&e->changes, e->project, row, key, value, &e->remark)) report(e, false, NULL);
    player_touch(&e->player);
}

static bool has_camera(editor *e) {
    return e->scene_camera.focal > 0 ||
           report(e,
                  FAIL(&e->remark, "%s has no camera; a shader gets one from kit/camera.glsl",
                       editor_row(e)->label),
                  NULL);
}

void editor_free_camera(editor *e, bool free) {
    if (free && !has_camera(e)) return;
    if (free) {
        e->camera = free_camera_from(e->scene_camera);
        e->camera_row = production_row_at(&e->project->show, e->player.clock.seconds);
    }
    e->player.camera = free ? &e->camera.pose : NULL;
    player_touch(&e->player);
}

void editor_add_camera_key(editor *e) {
    if (!has_camera(e)) return;
    camera_pose pose = e->player.camera ? e->camera.pose : free_camera_from(e->scene_camera).pose;
    bool ok =
        changes_add_camera_key(&e->changes, e->project, e->player.clock.seconds, pose, &e->remark);
    if (!report(e, ok, "Saved a camera key in camera.keys")) return;
    editor_free_camera(e, false);
    reload_own_change(e);
}

static void ask_to_quit(editor *e) {
    // Asked twice, as by Ctrl+C in the terminal, it goes.
    e->asking_to_quit = e->changes.unsaved.count > 0 && !e->asking_to_quit;
    e->quitting = !e->asking_to_quit;
}

// False if the key is not the editor's.
static bool answer_key(editor *e, int key, bool repeat) {
    const bool *held = e->player.live.key_held;
    if (held[KEY_CONTROL]) {
        if (key == 'S' && !repeat) editor_save(e);
        if (key == 'Z' || key == 'Y') editor_undo(e, key == 'Y' || held[KEY_SHIFT]);
        return true;
    }
    if (key == KEY_ESCAPE && !repeat) {
        if (e->asking_to_quit)
            e->asking_to_quit = false;
        else
            ask_to_quit(e);
    }
    if (e->player.keys_to_shader) return false;
    if (key == KEY_COMMA || key == KEY_PERIOD) editor_step(e, key == KEY_COMMA ? -1 : 1);
    if (key == KEY_HOME) editor_seek(e, 0);
    if (key == KEY_TAB && !repeat) e->hidden = !e->hidden;
    if (key == 'C' && !repeat) editor_free_camera(e, !e->player.camera);
    if (key == KEY_F6 && !repeat) editor_add_camera_key(e);
    return false;
}

void editor_answer(editor *e, const window_event *event) {
    bool typing = ui_is_typing();
    ui_hear(event);
    if (event->kind == EVENT_CLOSE) ask_to_quit(e);
    if (event->kind == EVENT_KEY && event->down &&
        (typing || answer_key(e, event->code, event->repeat)))
        return;
    // The stage passes on the presses that are meant for the picture.
    if (event->kind == EVENT_KEY || event->kind == EVENT_REDRAW || e->player.live.held)
        player_answer(&e->player, event);
}

void editor_talk_to_rocket(editor *e) {
    const production *show = &e->project->show;
    rocket_news news = rocket_poll(e->rocket);
    if (news.sets_pause) transport_pause(&e->player.transport, news.paused);
    if (news.seeks) editor_seek(e, sync_seconds_at(&show->sync, news.row / show->rows_per_beat));
    if (news.keys_changed || news.sets_pause) player_touch(&e->player);
    if (news.exports && !e->project->timeline_path)
        report(e,
               FAIL(&e->remark,
                    "a single shader has no folder to export to; put it in one from `orrery new`"),
               NULL);
    else if (news.exports)
        report(e, rocket_export(e->rocket, e->project->folder, &e->remark),
               "Exported the tracks to " TRACKS_FOLDER "/");

    demo_clock now = transport_clock(&e->player.transport, 0);
    // Rocket's cursor may stand past the end, where the playhead cannot follow it.
    if (!now.paused || now.seconds < show->duration - 1e-3)
        rocket_report(e->rocket, (int)production_track_row(show, now.seconds), now.paused);
}
