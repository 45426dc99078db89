// A client of the GNU Rocket editors. It never blocks, and keeps trying to connect.
//
// A track keeps its saved keys until the editor sends one for it, and only such tracks are
// exported. So an editor with an empty document destroys nothing.
#pragma once

#include "load/project.h"
#include "tool/editor/stream.h"

typedef struct rocket rocket;

// What the editor asked for during one poll.
typedef struct {
    bool keys_changed, exports;
    bool seeks, sets_pause, paused;
    int row;
} rocket_news;

// With `extras` it also sends what only Emoon's editor understands: pausing and keys.
rocket *rocket_open(const char *address, bool extras, error *err);
rocket *rocket_over(stream *line, bool extras); // The same, on a stream that it then owns.
void rocket_close(rocket *r);                   // Accepts NULL.

// Asks for the production's tracks, and from now on keeps their keys as the editor has them.
void rocket_attach(rocket *r, production *show);

rocket_news rocket_poll(rocket *r);
bool rocket_is_connected(const rocket *r);

// Tells the editor where the demo is, if that is news to it.
void rocket_report(rocket *r, int row, bool paused);
void rocket_offer_key(rocket *r, const char *track, int row, float value);

// Writes sync/*.track. The first time that it changes a file, it keeps the old one as *.track.old.
bool rocket_export(rocket *r, const char *folder, error *err);
