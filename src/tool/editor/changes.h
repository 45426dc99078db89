// Values changed in the editor and not yet saved, with their undo history. They outlast reloads.
#pragma once

#include "load/project.h"

// Which row, in a way that survives other rows coming and going. Rows that share a label are told
// apart only while there are as many of them, and this one is as long.
typedef struct {
    const char *label;
    int ordinal, namesakes; // Its place among the rows of that label, and how many there are.
    double beats;
} row_name;

typedef struct {
    row_name row;
    const char *key; // As in the timeline. In the history, NULL means the text of camera.keys.
    const char *before, *after;
} change;

// Zeroed, there are none.
typedef struct {
    arena memory;
    LIST(change) unsaved; // `before` is what the files say.
    LIST(change) history;
    int done;     // How much of the history is in force. The rest can be redone.
    bool is_open; // The latest step is a drag that still goes on.
} changes;

bool changes_set(changes *c, project *p, production_row *row, const char *key, const char *value,
                 error *err);
void changes_close_step(changes *c);
bool changes_include(const changes *c, const project *p, const production_row *row,
                     const char *key);

// Written to its file at once.
bool changes_add_camera_key(changes *c, project *p, double seconds, camera_pose pose, error *err);

// Both fail if there is nothing to do.
bool changes_undo(changes *c, project *p, error *err);
bool changes_redo(changes *c, project *p, error *err);

// Into the timeline's rows, and only if the file is still as `p` read it. Reload afterwards.
// Values that no longer fit any row are given up; then this is false, and names them.
bool changes_save(changes *c, const project *p, error *err);

// Makes them again in a newer reading. One that the files now contradict gives way; then this
// is false, and says which.
bool changes_carry_over(changes *c, project *p, error *err);
