// Draws a production at any instant. Scenes are compiled and baked when they are first needed.
#pragma once

#include "engine/production.h"
#include "engine/runner.h"

typedef struct demo demo;

// Is shown what a row's scene or transition drew, before anything blends or clamps it.
typedef struct {
    void (*see)(void *user, const production_row *row, const module *drawn, gfx_texture output);
    void *user;
} output_watcher;

typedef struct {
    double seconds;
    int width, height;
    quality_level quality;
    bool looped; // The first row's transition comes from the last row, not from black.
    bool alone;  // Leave out the row's way in.

    // Above one, the frame is the mean of this many, each at its own place within a pixel and its
    // own instant within `shutter` seconds. A scene with hard pixels is drawn once regardless.
    int samples;
    double shutter;

    // Both are optional, and outside the one rule.
    const camera_pose *camera; // For the row that is playing.
    const live_input *live;

    output_watcher watcher; // Optional.
    bool wipe; // Clear the scratch targets first, so that a half-drawn one shows no earlier frame.

    // For scenes that are simulations, such as a shader that reads its last frame. All optional.
    // Their size, if not the frame's: a window gives its own, since another size starts them anew.
    int simulation_width, simulation_height;
    // Hears of each step that is not the frame's last, and may give up: see `unfinished`.
    catch_up_listener catch_up;
    // Take one step, whatever the time. The frame costs what it does in play, but is not true.
    bool rehearsing;

    // Scenes hear the song's first instant, so that loading a late row need not wait for its music.
    bool deaf;
} demo_request;

// Its textures last until the next frame is drawn.
typedef struct {
    gfx_texture hdr;    // Linear light, before the post chain. None if an imported shader is in it.
    gfx_texture screen; // sRGB bytes.
    camera_pose camera; // Of the row that is playing. With none, its focal length is zero.

    // `catch_up` gave up, so a simulation is shown as far as it got. That is no error: the steps
    // are kept, and the next frame carries on from them.
    bool unfinished;
} demo_frame;

// All three must outlive the demo. `store` may be NULL.
demo *demo_create(const production *show, gfx_context *gfx, const bake_store *store);
void demo_destroy(demo *d); // Accepts NULL.

// Lends scenes the host's threads. Without them, scene_parallel_for is a plain loop.
void demo_use_threads(demo *d, parallel_runner threads);

// Goes over to a newer reading of the production, keeping the programs and bakes that it shares
// with the older, which may then be freed. If a shader does not compile, nothing changes.
bool demo_switch(demo *d, const production *show, error *err);

bool demo_draw(demo *d, const demo_request *request, demo_frame *frame, error *err);

// On the web, begins to compile what a row needs, and does not wait. Call it for every row that is
// to be prepared, before preparing any, and the browser can compile them side by side.
void demo_compile_ahead(demo *d, int row);

// Does all that a row needs ahead of time, so that playing it never waits. Drivers finish
// compiling a program at its first draw, so this also draws the row, small, at several instants.
bool demo_prepare_row(demo *d, int row, quality_level quality, error *err);

// Frees what only bakes needed. If one is ever made again, it first waits for the compiler.
void demo_tidy(demo *d);

// The loading screen, as sRGB bytes. `progress` runs from 0 to 1.
bool demo_draw_loading(demo *d, float progress, int width, int height, gfx_texture *screen,
                       error *err);
