// orrery: plays a production in a window, and answers the keys.
#include "tool/verbs.h"

#include "load/instant.h"
#include "tool/theatre.h"
#include "tool/transport.h"

// A paused picture is drawn quickly, and again at its best once the keys have rested this long.
#define REST_SECONDS 0.15

typedef struct {
    theatre theatre;
    transport transport;
    enum { PICTURE_STALE, PICTURE_QUICK, PICTURE_BEST } picture;
    double touched_at;
} player;

static bool choose_start(const production *show, const options *o, double *seconds, error *err) {
    const production_row *row = o->scene ? row_named(show, o->scene, "--scene", err) : NULL;
    if (o->scene && !row) return false;
    *seconds = row ? row->start : 0;
    if (o->time && !instant_parse(show, o->time, "--time", seconds, err)) return false;
    if (row && (*seconds < row->start - SYNC_TOLERANCE || *seconds >= row->start + row->duration))
        return FAIL(err, "--time: %s is not within %s; to count from its start, write --time %s+%s",
                    o->time, o->scene, o->scene, o->time);
    return true;
}

static void answer(player *p, window_event event) {
    transport *t = &p->transport;
    switch (event) {
    case KEY_SPACE: transport_pause(t, !transport_clock(t, 0).paused); break;
    case KEY_LEFT: transport_skip_bars(t, -1); break;
    case KEY_RIGHT: transport_skip_bars(t, 1); break;
    case KEY_UP: transport_skip_rows(t, -1); break;
    case KEY_DOWN: transport_skip_rows(t, 1); break;
    case KEY_L: transport_loop_row(t, !t->looped_row); break;
    case KEY_M: transport_mute(t, !t->music.muted); break;
    case KEY_F: window_toggle_fullscreen(p->theatre.window); break;
    default: break;
    }
    p->picture = PICTURE_STALE;
    p->touched_at = platform_seconds();
}

static void write_title(player *p, const demo_clock *clock) {
    const production *show = p->theatre.show;
    arena scratch = {0};
    window_set_title(
        p->theatre.window,
        arena_format(
            &scratch, "%s: %s%s%s%s", show->title,
            show->rows.items[production_row_at(show, clock->seconds)].label,
            clock->paused ? arena_format(&scratch, ", paused at %.2f", clock->seconds) : "",
            p->transport.looped_row ? ", looping" : "", p->transport.music.muted ? ", muted" : ""));
    arena_free(&scratch);
}

static bool draw(player *p, const demo_clock *clock, error *err) {
    // A looped scene leaves out its way in, which would show the scene before it on every lap.
    demo_request request = {.seconds = clock->seconds,
                            .looped = clock->laps > 0,
                            .alone = clock->laps > 0 && p->transport.looped_row};
    if (!clock->paused || p->picture == PICTURE_STALE) {
        p->picture = PICTURE_QUICK;
        return theatre_show(&p->theatre, request, err);
    }
    if (p->picture == PICTURE_BEST || platform_seconds() < p->touched_at + REST_SECONDS)
        return true;
    p->picture = PICTURE_BEST;
    return theatre_show_still(&p->theatre, request, err);
}

static bool play(player *p, error *err) {
    for (double wait = 0;;) {
        for (window_event event = window_next_event(p->theatre.window, wait); event != EVENT_NONE;
             event = window_next_event(p->theatre.window, 0)) {
            if (event == EVENT_QUIT) return true;
            answer(p, event);
        }
        // The frame is of the moment at which it will be seen.
        demo_clock clock = transport_clock(&p->transport, p->theatre.frame_seconds);
        double end = p->theatre.show->duration;
        if (!clock.paused && transport_clock(&p->transport, 0).seconds >= end) return true;
        clock.seconds = fmin(clock.seconds, end);
        if (!draw(p, &clock, err)) return false;
        write_title(p, &clock);
        wait = clock.paused ? REST_SECONDS : 0;
    }
}

bool verb_play(project *opened, const options *o, error *err) {
    double start = 0;
    if (!choose_start(&opened->show, o, &start, err)) return false;
    player p = {0};
    bool ok = theatre_open(&p.theatre, &opened->show, o, err);
    if (ok) {
        transport_open(&p.transport, opened, o->latency);
        ok = theatre_load(&p.theatre, err);
    }
    if (ok) {
        transport_seek(&p.transport, start);
        transport_mute(&p.transport, o->mute);
        if (o->loop && o->scene)
            transport_loop_row(&p.transport, true);
        else if (o->loop)
            transport_loop_all(&p.transport);
        transport_pause(&p.transport, false);
        ok = play(&p, err);
    }
    transport_close(&p.transport);
    theatre_close(&p.theatre);
    return ok;
}
