// The steps of project_open, which have a file each.
#pragma once

#include "load/project.h"
#include "load/timeline.h"

// project_scenes.c. The last two give a position in the production's list, or -1 on failure.
asset_provider project_assets(project *p);
int project_scene(project *p, const char *name, place at, error *err);
int project_transition(project *p, const char *name, place at, error *err);
int project_add_module(project *p, module_list *list, module_source source, error *err);

// What the production's C calls `name`: bundled, or else compiled now if the user allows it.
// `what` is for errors. NULL on failure, or with no error if `p->library` lacks the name.
const void *project_symbol(project *p, const char *name, const char *what, place at, error *err);

// project_music.c: opens the music and makes the tempo map. Music in C has no length of its own, so
// it waits until the rows are built.
bool project_music(project *p, const timeline *written, error *err);
bool project_music_in_c(project *p, const timeline *written, error *err);

// project_rows.c, once the tempo map is made.
bool project_rows(project *p, const timeline *written, error *err);

// project_values.c: fills a row's `values` and `post`.
bool project_row_values(project *p, const timeline_row *written, const name_list *overrides,
                        production_row *row, error *err);
bool project_check_overrides(project *p, const timeline *written, const name_list *overrides,
                             error *err);

void project_notice(project *p, const char *text); // Each is kept once, and only the first hundred.
bool project_takes_notices(const project *p);

// Adds to the total of its pictures, which has a limit.
bool project_count_picture(project *p, size_t bytes, place at, error *err);

// Loads the images and finds the tracks that the module's initial values name.
bool project_link_values(project *p, const module *owner, param_value *values, place at,
                         error *err);

// project_tracks.c, once the rows are built.
bool project_tracks(project *p, const timeline_setting *rate, error *err);

// project_imports.c
bool project_import(project *p, module_source *source, error *err); // Changes it if it is one.
const pass_graph *project_graph(void *user, const char *path);
bool project_lone_music(project *p, error *err); // That of an import that is given alone.
void project_stand_in_music(project *p);         // Once the rows are built.
