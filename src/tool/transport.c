#include "tool/transport.h"

#include <stdio.h>

enum { BEATS_PER_BAR = 4 };

static int make_samples(void *user) {
    transport *t = user;
    while (!t->closing && samples_make(t->samples, t->samples->ready + 1)) continue;
    return 0;
}

static void feed_speaker(void *user, int16_t *stereo, int frames) {
    transport *t = user;
    playback_fill(&t->music, &t->clock, platform_seconds(), t->samples->ready, stereo, frames);
}

void transport_open(transport *t, project *p, double latency) {
    *t = (transport){.show = &p->show, .clock.paused = true};
    if (!p->song) return;
    error why;
    t->speaker = speaker_open(MUSIC_RATE, feed_speaker, t, &why);
    if (!t->speaker) {
        fprintf(stderr, "Note: there is no sound device (%s), so this plays silently.\n", why.text);
        return;
    }
    t->samples = music_samples(p->song);
    // A block waits for the one being played, and for as much again in the sound system.
    double block = speaker_block_seconds(t->speaker);
    t->music = (playback){.song = t->samples->stereo, .latency = 2 * block + latency};
    t->clock.hold = fmax(t->music.latency + block, 0);
    t->maker = thread_start(make_samples, t);
    speaker_start(t->speaker);
}

void transport_close(transport *t) {
    t->closing = true;
    speaker_close(t->speaker);
    thread_join(t->maker);
}

demo_clock transport_clock(transport *t, double ahead) {
    speaker_lock(t->speaker, true);
    double wall = platform_seconds();
    clock_advance(&t->clock, wall);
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

// Call while locked.
static void set_loop(transport *t, bool of_row) {
    const production_row *row = &t->show->rows.items[production_row_at(t->show, t->clock.seconds)];
    t->looped_row = of_row ? row : NULL;
    t->clock.loop_start = of_row ? row->start : 0;
    t->clock.loop_end = of_row ? row->start + row->duration : t->loops_all ? t->show->duration : 0;
    t->clock.laps = 0;
}

void transport_seek(transport *t, double seconds) {
    speaker_lock(t->speaker, true);
    clock_seek(&t->clock, seconds, platform_seconds());
    set_loop(t, t->looped_row != NULL);
    speaker_lock(t->speaker, false);
}

void transport_loop_row(transport *t, bool looped) {
    speaker_lock(t->speaker, true);
    clock_advance(&t->clock, platform_seconds());
    set_loop(t, looped);
    speaker_lock(t->speaker, false);
}

void transport_loop_all(transport *t) {
    t->loops_all = true;
    transport_loop_row(t, false);
}

void transport_skip_bars(transport *t, int bars) {
    const sync_map *sync = &t->show->sync;
    double beat = sync_beat_at(sync, transport_clock(t, 0).seconds) + BEATS_PER_BAR * bars;
    double seconds = sync_seconds_at(sync, fmax(beat, 0)), over = seconds - t->show->duration;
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
