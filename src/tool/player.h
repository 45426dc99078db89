// A production in a window, with its music and its keys: what playing and editing share.
#pragma once

#include "tool/theatre.h"
#include "tool/transport.h"

typedef struct {
    theatre theatre;
    transport transport;
    gfx_rect room;             // Where in the window the picture goes, from the top left.
    const camera_pose *camera; // Optional: in place of the scene's.
    demo_clock clock;          // As of the latest player_is_due.

    live_input live;
    bool keys_to_shader; // Then only K and Esc are the player's.
    enum { PICTURE_STALE, PICTURE_QUICK, PICTURE_BEST } picture;
    double touched_at;
} player;

// Leaves it paused where the options say, for theatre_load to prepare. It must not move in memory.
bool player_open(player *p, project *opened, const options *o, error *err);
bool player_cue(player *p, const options *o, error *err); // Goes there again.
void player_close(player *p);                             // Also after a failed open.

void player_answer(player *p, const window_event *event);
void player_touch(player *p); // Something that the picture depends on has changed.

// Whether there is a frame to draw. A paused picture is drawn quickly, then at its best once things
// have rested, and then no more. A minimised window gets none.
bool player_is_due(player *p);
bool player_is_idle(const player *p); // Whether its loop can afford to wait for an event.
bool player_draw(player *p, demo_frame *frame, error *err);

void player_write_title(player *p, const char *suffix);

static inline bool is_key_press(const window_event *event, int code) {
    return event->kind == EVENT_KEY && event->down && event->code == code;
}
