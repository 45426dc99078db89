// orrery: plays a production in a window, to its end.
#include "tool/verbs.h"

#include "tool/player.h"

#define IDLE_WAIT_SECONDS 0.05

static bool play(player *p, error *err) {
    window *w = p->theatre.window;
    transport_pause(&p->transport, false);
    for (;;) {
        for (window_event event = window_next_event(w, player_is_idle(p) ? IDLE_WAIT_SECONDS : 0);
             event.kind != EVENT_NONE; event = window_next_event(w, 0)) {
            if (event.kind == EVENT_CLOSE || is_key_press(&event, KEY_ESCAPE) ||
                (is_key_press(&event, 'Q') && !p->keys_to_shader))
                return true;
            player_answer(p, &event);
        }
        demo_clock now = transport_clock(&p->transport, 0);
        if (!now.paused && now.seconds >= p->theatre.show->duration) return true;

        window_pixels(w, &p->room.width, &p->room.height);
        demo_frame frame = {0};
        if (player_is_due(p) && !player_draw(p, &frame, err)) return false;
        if (frame.screen.id) theatre_present(&p->theatre, frame.screen);
        player_write_title(p, "");
    }
}

bool verb_play(project *opened, const options *o, error *err) {
    player p;
    bool ok = player_open(&p, opened, o, err) && theatre_load(&p.theatre, err) && play(&p, err);
    player_close(&p);
    return ok;
}
