// A production's folder, loaded: its timeline, music, scenes and parameters, all checked against
// each other. Needs no OpenGL; shaders are read but not compiled.
#pragma once

#include "engine/production.h"
#include "kit/listener.h"
#include "load/folders.h"
#include "load/glsl.h"
#include "load/import.h"
#include "load/name_index.h"
#include "load/samples.h"

typedef struct {
    const char *path;
    const glsl_shader *shader;
} project_shader;

typedef struct {
    const char *path;
    const param_image *image;
} project_image;

// A track that has keys, and moves no parameter.
typedef struct {
    const char *file, *name; // It has no name if it is a file of its own.
} stray_track;

#define TRACKS_FOLDER "sync"
#define BLANK_SHADER "post/nothing.frag"
#define POST_PREFIX "post."

typedef struct {
    name_list overrides; // Each is `scene.key=value`, and wins over the timeline and the tracks.
    bool native;         // The user allows the C of a folder that is not bundled to run.
    bool editing;        // A bundled production's C is compiled again if it has changed.
    music *song;         // That of an earlier reading, to keep if it is the same.
} project_options;

typedef struct {
    arena memory;
    production show;
    project_options options;
    const char *folder;
    const char *timeline_path; // NULL for a single shader.
    uint64_t timeline_stamp;   // As it was when it was read.
    music *song;               // NULL if there is none.
    double stretch;            // By how much that is Paulstretched.
    double poster;             // The instant that stands for the whole, on a web page.
    name_list notices;         // Things that the user should hear of, which stop nothing.

    void *library;                            // Of its C, if that was compiled at load.
    listener *ear;                            // Made when a shader first listens.
    music *stand_in;                          // What it hears, if an import lacks its music.
    name_index scene_files, transition_files; // Listed when first needed.
    size_t picture_bytes;                     // Of its images, and of its imports' media.
    LIST(const import *) imports;
    LIST(project_shader) shaders;
    LIST(project_image) images;
    LIST(stray_track) stray_tracks;
} project;

// Where a production's name leads. It has no folder if that is nowhere.
typedef struct {
    const char *folder,
        *file; // Its timeline, which may be missing, or the one file that plays alone.
    bool is_alone;
} project_site;

project_site project_locate(arena *memory, const char *name);

// `name` is a bundled production, a folder, a single shader or music. `options` may be NULL.
project *project_open(const char *name, const project_options *options, error *err);
void project_close(project *p); // Accepts NULL.

// Sets a parameter of a row from its text, and pins it. The key may be `post.KEY`. `value` must
// last as long as the project.
bool project_set(project *p, production_row *row, const char *key, const char *value, error *err);

name_list project_bundled_names(arena *memory);
