// The clock and the music that follows it, as a player's keys work them. It makes the song's
// samples on one thread and feeds the sound card on another; call it from a third, and only that.
#pragma once

#include "engine/playback.h"
#include "load/project.h"
#include "load/samples.h"
#include "platform/platform.h"

typedef enum { LOOP_NOTHING, LOOP_ROW, LOOP_REGION } loop_kind;

typedef struct {
    const production *show;
    bool loops_all; // When nothing smaller loops.
    loop_kind loop;

    demo_clock clock; // These two are shared with the sound's thread.
    playback music;
    speaker *speaker; // NULL with no music or no sound device.
    double latency;
    bool is_silent;  // The user has been told that there is no device, or that it was lost.
    double retry_at; // When to look for one again, after a loss. Otherwise zero.

    song_samples *samples;
    thread *maker;
    _Atomic int64_t playhead; // In frames, for the maker.
    atomic_bool closing;
} transport;

// Paused at zero, and already making samples. It must not move in memory until it is closed.
// With no sound device it says so on standard error, and keeps time silently.
void transport_open(transport *t, project *p, double latency);
void transport_close(transport *t);

// Goes over to a newer reading of the production, at the same time. The older may then be closed.
void transport_switch(transport *t, project *p);

// Call often. If the sound device is lost, it says so and looks for another now and then.
void transport_tend(transport *t);

// The clock as it will be in `ahead` seconds.
demo_clock transport_clock(transport *t, double ahead);

void transport_pause(transport *t, bool paused);
void transport_mute(transport *t, bool muted);
void transport_seek(transport *t, double seconds); // A row's loop moves to the row sought.
void transport_loop_row(transport *t, bool looped);
void transport_loop_region(transport *t, double from, double to); // An empty one loops nothing.
void transport_loop_all(transport *t);

// Back or forward. Past the end, they go round if the whole production loops, or else stay put.
void transport_skip_bars(transport *t, int bars);
void transport_skip_rows(transport *t, int rows);
