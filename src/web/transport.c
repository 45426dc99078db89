// The clock and the music that follows it, on the page's own thread. `wall` is always the page's
// time in seconds, and `delay` how long it will be until the next block of sound is heard.
#include "web/web.h"

#include "engine/playback.h"

enum { BLOCK_FRAMES = 2048, REMEMBERED_BLOCKS = 32 };

typedef struct web_transport {
    demo_clock clock;
    playback music;
    bool muted;

    // Blocks are queued well ahead, so that a busy page leaves no gap. To answer a key at once the
    // page takes the last few back, and this is how the music stood before each.
    playback before[REMEMBERED_BLOCKS];
    unsigned blocks;
    float sides[2][BLOCK_FRAMES];
} web_transport;

// Paused, at zero.
WEB_EXPORT void web_transport_open(web_show *w) {
    w->transport = ARENA_NEW(&w->packed.data.memory, web_transport, 1);
    w->transport->clock.paused = true;
    w->transport->music.song = w->packed.song.stereo;
}

// As it will be in `ahead` seconds.
WEB_EXPORT double web_seconds(web_show *w, double wall, double ahead) {
    demo_clock *clock = &w->transport->clock;
    clock_advance(clock, wall);
    return fmin(clock_ahead(*clock, wall + ahead).seconds, w->packed.show.duration);
}

WEB_EXPORT void web_seek(web_show *w, double seconds, double wall, double delay) {
    w->transport->clock.hold = delay;
    clock_seek(&w->transport->clock, fmax(fmin(seconds, w->packed.show.duration), 0), wall);
}

WEB_EXPORT void web_pause(web_show *w, bool paused, double wall, double delay) {
    w->transport->clock.hold = delay;
    clock_pause(&w->transport->clock, paused, wall);
}

// An empty span loops nothing.
WEB_EXPORT void web_loop(web_show *w, double from, double to) {
    w->transport->clock.loop_start = from;
    w->transport->clock.loop_end = to;
}

WEB_EXPORT void web_mute(web_show *w, bool muted) { w->transport->muted = muted; }

// ---- Blocks of sound ----

WEB_EXPORT int web_block_frames(const web_show *w) { return (void)w, BLOCK_FRAMES; }

// Its left side and then its right. `ready` is how many of the song's frames have arrived.
WEB_EXPORT const float *web_block_fill(web_show *w, double wall, double delay, int ready) {
    web_transport *t = w->transport;
    t->before[t->blocks++ % REMEMBERED_BLOCKS] = t->music;
    t->music.latency = delay;
    t->music.muted = t->muted;
    int16_t stereo[2 * BLOCK_FRAMES];
    playback_fill(&t->music, &t->clock, wall, ready, stereo, BLOCK_FRAMES);
    for (int i = 0; i < 2 * BLOCK_FRAMES; i++) t->sides[i % 2][i / 2] = (float)stereo[i] / 32768;
    return t->sides[0];
}

WEB_EXPORT void web_block_take_back(web_show *w) {
    w->transport->music = w->transport->before[--w->transport->blocks % REMEMBERED_BLOCKS];
}

// After a silence, the music fades in from wherever the clock has got to.
WEB_EXPORT void web_block_missed(web_show *w) {
    w->transport->music = (playback){w->packed.song.stereo, .jumps = w->transport->clock.jumps - 1};
}
