// The editor's state, which its panels share, and the things that they can ask it to do.
#pragma once

#include "tool/editor/changes.h"
#include "tool/editor/free_camera.h"
#include "tool/editor/probe.h"
#include "tool/editor/rocket.h"
#include "tool/editor/watch.h"
#include "tool/player.h"

typedef enum { TAB_PARAMETERS, TAB_TIMING, TAB_TARGETS, TAB_SHADERS, TABS } inspector_tab;

typedef struct {
    arena memory;
    LIST(uint8_t) peaks; // One for each hundredth of a second made so far.
} waveform;

typedef struct {
    const options *options;
    project *project, *first_project; // The window borrows from the first, so that is kept.
    bool is_blank;  // The production has never loaded, and a blank stands in for it.
    bool was_whole; // Some version of it has loaded and compiled.
    player player;
    easel easel;
    probe probe;
    watch watch;
    changes changes;
    rocket *rocket; // NULL unless asked for.
    arena scratch;  // Freed after each frame.

    error load_fault, draw_fault; // While there is one, the last good version is shown.
    error remark;                 // What came of the latest command.
    bool remark_is_bad;
    double remarked_at;

    gfx_texture picture, developed;
    camera_pose scene_camera; // As last drawn.
    free_camera camera;
    int camera_row; // In which it was set free.

    bool hidden, asking_to_quit, quitting;
    inspector_tab tab;
    float target_stops;
    bool target_alpha;
    double view_start, view_span; // Of the scrubber, in seconds. A span of zero is all of it.
    double viewed_seconds, region_anchor;
    waveform waveform;
} editor;

// ---- commands.c ----

void editor_reload(editor *e);
bool editor_save(editor *e);
void editor_undo(editor *e, bool redo);
void editor_seek(editor *e, double seconds);
void editor_step(editor *e, int frames);
void editor_set(editor *e, production_row *row, const char *key, const char *value);
void editor_free_camera(editor *e, bool free);
void editor_add_camera_key(editor *e);
void editor_answer(editor *e, const window_event *event);
void editor_talk_to_rocket(editor *e);

// ---- The panels ----

void toolbar_panel(editor *e, ui_box box);
void stage_panel(editor *e, ui_box box, ui_box picture);
void inspector_panel(editor *e, ui_box box);
void scrubber_panel(editor *e, ui_box box);
void parameters_tab(editor *e);

static inline production_row *editor_row(const editor *e) {
    const production *show = &e->project->show;
    return &show->rows.items[production_row_at(show, e->player.clock.seconds)];
}
