#include "tool/transport.h"

#include <stdio.h>

enum { AHEAD_SECONDS = 10, RETRY_SECONDS = 1 };

// Once it is well ahead it takes only a share of a core, since a software renderer wants them all.
static int make_samples(void *user) {
    transport *t = user;
    for (bool more = true; more && !t->closing;) {
        double start = platform_seconds();
        more = samples_make(t->samples, t->samples->ready + 1);
        if (t->samples->ready > t->playhead + AHEAD_SECONDS * MUSIC_RATE)
            platform_sleep(fmin(4 * (platform_seconds() - start), 0.01));
    }
    return 0;
}

static void feed_speaker(void *user, int16_t *stereo, int frames) {
    transport *t = user;
    int64_t ready = t->samples ? t->samples->ready : 0;
    playback_fill(&t->music, &t->clock, platform_seconds(), ready, stereo, frames);
}

static bool open_speaker(transport *t, error *err) {
    t->speaker = speaker_open(MUSIC_RATE, feed_speaker, t, err);
    if (!t->speaker) return false;
    // A block waits for the one being played, and for as much again in the sound system.
    double block = speaker_block_seconds(t->speaker);
    t->music.latency = 2 * block + t->latency;
    t->clock.hold = fmax(t->music.latency + block, 0);
    speaker_start(t->speaker);
    return true;
}

void transport_tend(transport *t) {
    if (t->speaker && speaker_is_lost(t->speaker)) {
        speaker_close(t->speaker);
        t->speaker = NULL;
        t->clock.slew = 0;
        if (!t->is_silent)
            fputs(
                "Note: the sound device is gone, so this plays silently until there is another.\n",
                stderr);
        t->is_silent = true;
        t->retry_at = platform_seconds() + RETRY_SECONDS;
    }
    if (t->retry_at > 0 && platform_seconds() > t->retry_at)
        t->retry_at = open_speaker(t, &(error){0}) ? 0 : platform_seconds() + RETRY_SECONDS;
}

static void stop_making(transport *t) {
    t->closing = true;
    thread_join(t->maker);
    t->maker = NULL;
    t->closing = false;
}

// Call while locked.
static void fit_loop(transport *t) {
    const production_row *row = &t->show->rows.items[production_row_at(t->show, t->clock.seconds)];
    if (t->loop == LOOP_REGION) return;
    t->clock.loop_start = t->loop == LOOP_ROW ? row->start : 0;
    t->clock.loop_end = t->loop == LOOP_ROW ? row->start + row->duration
                        : t->loops_all      ? t->show->duration
                                            : 0;
}

void transport_switch(transport *t, project *p) {
    song_samples *samples = p->song ? music_samples(p->song) : NULL;
    bool is_new_song = samples != t->samples;
    if (is_new_song) stop_making(t);
    speaker_lock(t->speaker, true);
    t->show = &p->show;
    t->samples = samples;
    t->music.song = samples ? samples->stereo : NULL;
    fit_loop(t);
    speaker_lock(t->speaker, false);
    if (is_new_song && samples) t->maker = thread_start(make_samples, t);
    error why;
    if (samples && !t->speaker && !t->is_silent && !open_speaker(t, &why)) {
        fprintf(stderr, "Note: there is no sound device (%s), so this plays silently.\n", why.text);
        t->is_silent = true;
    }
}

void transport_open(transport *t, project *p, double latency) {
    *t = (transport){.clock.paused = true, .latency = latency};
    transport_switch(t, p);
}

void transport_close(transport *t) {
    speaker_close(t->speaker);
    stop_making(t);
}

demo_clock transport_clock(transport *t, double ahead) {
    speaker_lock(t->speaker, true);
    double wall = platform_seconds();
    clock_advance(&t->clock, wall);
    t->playhead = (int64_t)(t->clock.seconds * MUSIC_RATE);
    demo_clock then = clock_ahead(t->clock, wall + ahead);
    speaker_lock(t->speaker, false);
    return then;
}

void transport_pause(transport *t, bool paused) {
    speaker_lock(t->speaker, true);
    clock_pause(&t->clock, paused, platform_seconds());
    speaker_lock(t->speaker, false);
}

void transport_mute(transport *t, bool muted) {
    speaker_lock(t->speaker, true);
    t->music.muted = muted;
    speaker_lock(t->speaker, false);
}

void transport_seek(transport *t, double seconds) {
    speaker_lock(t->speaker, true);
    clock_seek(&t->clock, seconds, platform_seconds());
    t->playhead = (int64_t)(seconds * MUSIC_RATE);
    fit_loop(t);
    speaker_lock(t->speaker, false);
}

static void set_loop(transport *t, loop_kind kind, double from, double to) {
    speaker_lock(t->speaker, true);
    clock_advance(&t->clock, platform_seconds());
    t->loop = kind;
    t->clock.loop_start = from;
    t->clock.loop_end = to;
    t->clock.laps = 0;
    fit_loop(t);
    speaker_lock(t->speaker, false);
}

void transport_loop_row(transport *t, bool looped) {
    set_loop(t, looped ? LOOP_ROW : LOOP_NOTHING, 0, 0);
}

void transport_loop_region(transport *t, double from, double to) {
    set_loop(t, to > from ? LOOP_REGION : LOOP_NOTHING, from, to);
}

void transport_loop_all(transport *t) {
    t->loops_all = true;
    set_loop(t, LOOP_NOTHING, 0, 0);
}

void transport_skip_bars(transport *t, int bars) {
    double seconds = sync_bars_after(&t->show->sync, transport_clock(t, 0).seconds, bars);
    double over = seconds - t->show->duration;
    if (over < -SYNC_TOLERANCE)
        transport_seek(t, seconds);
    else if (t->loops_all)
        transport_seek(t, fmod(fmax(over, 0), t->show->duration));
}

void transport_skip_rows(transport *t, int rows) {
    int row = max_int(production_row_at(t->show, transport_clock(t, 0).seconds) + rows, 0);
    if (row < t->show->rows.count || t->loops_all)
        transport_seek(t, t->show->rows.items[row % t->show->rows.count].start);
}
