// Opens the show, and answers the page's questions about it.
#include "web/web.h"

#include "load/instant.h"
#include "platform/release/system.h"
#include <stdio.h>
#include <stdlib.h>

// The packed reader's last resort. A worker's end is reported to its page.
_Noreturn void system_exit(const char *complaint) {
    fprintf(stderr, "%s\n", complaint);
    abort();
}

static void explain(const shader_source *source, const char *log, error *err) {
    (void)source;
    error_write(err, (place){0}, "this browser cannot compile a shader: %s", log);
}

// The data travels apart from the code. The page copies it here before it opens the show.
WEB_EXPORT const char *web_data(void) { return release_data; }

WEB_EXPORT web_show *web_open(void) {
    arena memory = {0};
    web_show *w = ARENA_NEW(&memory, web_show, 1);
    packed_show_read(&w->packed);
    w->packed.show.assets.explain = explain;
    return w;
}

WEB_EXPORT const char *web_fault(const web_show *w) { return w->err.text; }
WEB_EXPORT const char *web_title(const web_show *w) { return w->packed.show.title; }
WEB_EXPORT double web_duration(const web_show *w) { return w->packed.show.duration; }

// Below zero if it is no time in this production.
WEB_EXPORT double web_instant(web_show *w, const char *text) {
    double seconds = 0;
    return instant_parse(&w->packed.show, text, NULL, &seconds, &w->err) ? seconds : -1;
}

WEB_EXPORT double web_bars_after(const web_show *w, double seconds, int bars) {
    return sync_bars_after(&w->packed.show.sync, seconds, bars);
}

// ---- Rows ----

static const production_row *row_of(const web_show *w, int row) {
    return &w->packed.show.rows.items[row];
}

WEB_EXPORT int web_row_count(const web_show *w) { return w->packed.show.rows.count; }
WEB_EXPORT double web_row_start(const web_show *w, int row) { return row_of(w, row)->start; }
WEB_EXPORT double web_row_duration(const web_show *w, int row) { return row_of(w, row)->duration; }

WEB_EXPORT int web_row_at(const web_show *w, double seconds) {
    return production_row_at(&w->packed.show, seconds);
}

// ---- The song ----

WEB_EXPORT int web_song_rate(const web_show *w) { return (void)w, MUSIC_RATE; }
WEB_EXPORT int16_t *web_song(const web_show *w) { return w->packed.song.stereo; }

// Of what is meant to be heard, which a stand-in beat is not.
WEB_EXPORT int web_song_frames(const web_show *w) {
    return HAS(STAND_IN) ? 0 : w->packed.song.frames;
}

WEB_EXPORT void web_song_make(web_show *w, int end) { song_await(&w->packed.song, end); }
