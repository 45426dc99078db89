// The making-of as it is gathered: a chapter for each scene, its pictures, and the source files.
#pragma once

#include "engine/peek.h"
#include "load/project.h"
#include "tool/explain/markdown.h"
#include "tool/explain/site.h"
#include "tool/studio.h"

// Where the site's module finds the files, and what the site's scripts call them.
#define SOURCES_OWN "/production/"
#define SOURCES_ORRERY "/orrery/"

enum { MOMENTS = 6 }; // Stills spread evenly through each scene.

typedef struct {
    const char *path; // Under one of the two folders above.
    const char *text;
    const char *about; // The start of its first comment.
    bool is_shader;
} source_file;

typedef LIST(const source_file *) source_list;

typedef struct {
    const char *label;
    gfx_texture_desc shape;
    bool baked, fills_frame;
    bool is_spotlit; // It draws over another, so its still dims what it left alone.
    double scale;    // Of its target, if that fills the frame.
    int draws;
    unsigned moments; // A bit for each of them at which it is drawn.
    double seconds;   // Into the scene: when its still was taken.
    const char *still;
} book_pass;

typedef struct {
    production_row *row;  // The first that shows the scene.
    production_row *host; // The same, or the row that a `+` row draws over.
    const module *scene;
    const char *slug;
    source_list sources;
    LIST(project_shader) imports; // Of all that its page draws.
    LIST(book_pass) passes;       // Bakes first, then in the order of a frame.
    markdown_page notes;

    const char *moments[MOMENTS], *cover, *thumbnail;
    double cover_seconds; // Into the scene.
    const char *tint;     // The cover's strongest colour, for CSS.
} chapter;

typedef struct {
    arena *memory;
    project *opened;
    site files;
    LIST(chapter) chapters;
    LIST(source_file *) sources;

    studio studio;
    demo_request request; // For the largest stills.
    bake_store bakes;     // It stores nothing, but tells `peek` which passes are bakes.
    peek peek;
    int figures;
    const char *cover, *tint; // The index's.
} book;

// What a link in the notes asks of the scene. See docs/explain.md.
typedef struct {
    const char *key, *text;
    const param_desc *param;
    param_value value;
} cue_setting;

typedef struct {
    place at;
    double seconds; // Into the scene, or below zero.
    bool is_cover;
    LIST(cue_setting) settings;
    const book_pass *pass;
    const source_file *source;
} cue;

// ---- sources.c ----

// Finds the shaders and the C that make a chapter's scene.
bool sources_gather(book *b, chapter *c, error *err);

// Adds Orrery's own shaders, any of which an edit may include.
bool sources_add_library(book *b, error *err);

// By its path or any tail of that: among the chapter's files, if there is a chapter, and then among
// Orrery's own files. NULL if there is none.
const source_file *source_named(book *b, const chapter *c, const char *name);

const source_file *source_of_pass(book *b, const chapter *c, const char *label); // Or NULL.
const char *source_path(book *b, const char *file); // From the path that the loader has.
const char *source_name(const source_file *file);   // As a reader sees it.

// ---- plates.c ----

double moment_seconds(const chapter *c, int moment); // Into the scene.

bool plates_open(book *b, error *err);
void plates_close(book *b); // Also after a failed open.

// Draws a chapter's moments and bakes, lists its passes and proposes a cover.
bool plates_survey(book *b, chapter *c, error *err);

// Then these, before another chapter is surveyed. The first returns a file's name, or NULL.
const char *plates_draw_figure(book *b, chapter *c, const cue *wanted, error *err);
bool plates_finish(book *b, chapter *c, error *err);

// ---- cues.c ----

bool cue_is(const char *target);
bool cue_parse(book *b, const chapter *c, const char *target, place at, cue *parsed, error *err);
const char *cue_json(arena *memory, const cue *parsed);
cJSON *cue_value(param_type type, const param_value *value); // Its numbers, or its text.

// ---- diagrams.c ----

// `wanted` is NAME or NAME/STEP.
bool diagrams_write(arena *memory, const char *wanted, place at, markup *out, error *err);

// An opening <a> tag that gives words one of the diagrams' colours.
bool diagrams_open_term(const char *ink, place at, markup *out, error *err);

// Adds them all to the site, as one script.
bool diagrams_add(book *b, error *err);

// ---- notes.c ----

// Missing notes give an empty page. An essay is docs/making-of/NAME.md.
bool notes_read_scene(book *b, chapter *c, error *err);
bool notes_read_introduction(book *b, markdown_page *page, error *err);
bool notes_read_essay(book *b, const char *name, markdown_page *page, error *err);

// ---- outline.c ----

const char *chapter_page(arena *memory, const chapter *c);
const char *chapter_title(const chapter *c);

// ---- essays.c ----

// Writes the figure that an essay asks for as #example:NAME. Some productions have no bakes to
// show.
bool essays_write_example(book *b, const char *name, place at, markup *out, error *err);

// ---- pages.c ----

// Reads the notes that are about no one scene, and adds every page, style and script.
bool pages_add(book *b, bool is_live, error *err);
