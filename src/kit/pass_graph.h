// A Shadertoy or Bonzomatic shader as plain data: its passes in order, and what each one reads.
//
// A pass reads the latest picture of another: this frame's if that one is earlier, and otherwise
// the last frame's. The loader makes a graph, and engine/imported.h plays it.
#pragma once

#include <orrery/gfx.h>

enum { GRAPH_MOST_PASSES = 6, GRAPH_CHANNELS = 4, GRAPH_CUBE_SIZE = 1024 };

typedef enum {
    FEED_MEDIA,
    FEED_PASS,
    FEED_KEYBOARD,
    FEED_AUDIO,    // Shadertoy's spectrum and waveform.
    FEED_SPECTRUM, // One of Bonzomatic's.
} feed_kind;

typedef struct {
    const char *uniform;
    int channel; // Shadertoy's, or else below zero.
    feed_kind kind;
    int index; // Of the media or the pass; or the spectrum's sound_view.
    gfx_sampling sampling;
    bool plays; // It has a position in time, as music and video do.
} graph_feed;

typedef struct {
    const char *shader; // A path that the asset provider serves.
    gfx_format format;
    bool cube;
    bool discards; // It may leave pixels unwritten.
    LIST(graph_feed) feeds;
} graph_pass;

typedef struct {
    graph_pass passes[GRAPH_MOST_PASSES]; // The last draws the picture.
    int pass_count;
    LIST(gfx_texture_desc) media; // With their pixels.
    uint64_t fingerprint;         // Of all this, and of the shaders' text.
} pass_graph;
