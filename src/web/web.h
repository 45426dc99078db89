// A production as a WebAssembly module, which web/orrery.js runs three times over: once to keep
// time on the page, once in a worker to draw, and once in another to make the song.
#pragma once

#include "engine/pace.h"
#include "release/show.h"

// Makes a function callable from JavaScript. Each but web_open is given the show first.
#define WEB_EXPORT __attribute__((used))

// For a page that shows more than the finished picture. Both functions are optional.
typedef struct {
    void *user;
    void (*before)(void *user, demo_request *request);
    gfx_texture (*after)(void *user, gfx_texture screen); // Returns what is to be shown.
} web_hooks;

typedef struct {
    packed_show packed;
    error err; // Why the last function that could fail did.

    // Only where it draws.
    gfx_context *gfx;
    demo *demo;
    web_hooks hooks;
    struct web_stage *stage;

    struct web_transport *transport; // Only where it keeps time.
} web_show;
