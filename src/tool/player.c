#include "tool/player.h"

#include "load/instant.h"
#include <string.h>

#define REST_SECONDS 0.15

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

bool player_cue(player *p, const options *o, error *err) {
    double start = 0;
    if (!choose_start(p->theatre.show, o, &start, err)) return false;
    transport_seek(&p->transport, start);
    if (o->opening.editing || (o->loop && !o->scene)) transport_loop_all(&p->transport);
    if (o->loop && o->scene) transport_loop_row(&p->transport, true);
    return true;
}

bool player_open(player *p, project *opened, const options *o, error *err) {
    *p = (player){0};
    // A time that is not in the production is refused before any window opens.
    if (!choose_start(&opened->show, o, &(double){0}, err) ||
        !theatre_open(&p->theatre, &opened->show, o, err))
        return false;
    transport_open(&p->transport, opened, o->latency);
    transport_mute(&p->transport, o->mute);
    return player_cue(p, o, err);
}

void player_close(player *p) {
    transport_close(&p->transport);
    theatre_close(&p->theatre);
}

bool player_is_idle(const player *p) {
    return (p->clock.paused && p->picture != PICTURE_STALE) ||
           window_is_minimised(p->theatre.window);
}

void player_touch(player *p) {
    p->picture = PICTURE_STALE;
    p->touched_at = platform_seconds();
    p->theatre.caught_up = 0;
}

static void answer_key(player *p, int key, bool repeat) {
    transport *t = &p->transport;
    if (key == 'K' && !repeat) p->keys_to_shader = !p->keys_to_shader;
    if (p->keys_to_shader) return;
    if (key == KEY_LEFT || key == KEY_RIGHT) transport_skip_bars(t, key == KEY_LEFT ? -1 : 1);
    if (key == KEY_UP || key == KEY_DOWN) transport_skip_rows(t, key == KEY_UP ? -1 : 1);
    switch (repeat ? 0 : key) { // These are switches, which would flutter.
    case KEY_SPACE: transport_pause(t, !transport_clock(t, 0).paused); break;
    case 'L': transport_loop_row(t, t->loop == LOOP_NOTHING); break;
    case 'M': transport_mute(t, !t->music.muted); break;
    case 'F': window_toggle_fullscreen(p->theatre.window); break;
    default: break;
    }
}

static void note_live_input(player *p, const window_event *event) {
    live_input *live = &p->live;
    if (event->kind == EVENT_KEY && !event->repeat) {
        live->key_held[event->code] = event->down;
        live->key_pressed[event->code] |= event->down;
        live->key_toggled[event->code] ^= event->down;
    }
    bool is_click = event->kind == EVENT_BUTTON && event->code == BUTTON_LEFT;
    if (is_click) live->held = event->down;
    if (!live->held || !(is_click || event->kind == EVENT_POINTER)) return;
    live->drag_x = (event->x - (float)p->room.x) / (float)max_int(p->room.width, 1);
    live->drag_y = 1 - (event->y - (float)p->room.y) / (float)max_int(p->room.height, 1);
    if (is_click) live->press_x = live->drag_x, live->press_y = live->drag_y, live->pressed = true;
}

void player_answer(player *p, const window_event *event) {
    note_live_input(p, event);
    if (event->kind == EVENT_KEY && event->down) answer_key(p, event->code, event->repeat);
    if (event->kind != EVENT_POINTER || p->live.held) player_touch(p);
}

bool player_is_due(player *p) {
    transport_tend(&p->transport);
    // The frame is of the moment at which it will be seen.
    p->clock = transport_clock(&p->transport, p->theatre.pace.frame_seconds);
    if (window_is_minimised(p->theatre.window)) return false;
    return !p->clock.paused || p->picture == PICTURE_STALE ||
           (p->picture == PICTURE_QUICK && platform_seconds() > p->touched_at + REST_SECONDS);
}

bool player_draw(player *p, demo_frame *frame, error *err) {
    bool still = p->clock.paused && p->picture != PICTURE_STALE;
    p->picture = still ? PICTURE_BEST : PICTURE_QUICK;

    // A looped scene leaves out its way in, which would show the scene before it on every lap.
    demo_request request = {.seconds = fmin(p->clock.seconds, p->theatre.show->duration),
                            .width = p->room.width,
                            .height = p->room.height,
                            .looped = p->clock.laps > 0,
                            .alone = p->clock.laps > 0 && p->transport.loop == LOOP_ROW,
                            .camera = p->camera,
                            .live = &p->live};
    bool ok = theatre_draw(&p->theatre, request, still, frame, err);
    if (ok && frame->unfinished) p->picture = PICTURE_STALE;
    p->live.pressed = false;
    memset(p->live.key_pressed, 0, sizeof p->live.key_pressed);
    return ok;
}

void player_write_title(player *p, const char *suffix) {
    const production *show = p->theatre.show;
    const demo_clock *clock = &p->clock;
    arena scratch = {0};
    window_set_title(
        p->theatre.window,
        arena_format(
            &scratch, "%s: %s%s%s%s%s%s%s", show->title,
            show->rows.items[production_row_at(show, clock->seconds)].label,
            clock->paused ? arena_format(&scratch, ", paused at %.2f", clock->seconds) : "",
            p->transport.loop != LOOP_NOTHING ? ", looping" : "",
            p->transport.music.muted ? ", muted" : "",
            p->keys_to_shader ? ", keys to the shader" : "",
            p->theatre.is_catching_up
                ? arena_format(&scratch, ", catching up: %d%%", (int)(100 * p->theatre.caught_up))
                : "",
            suffix));
    arena_free(&scratch);
}
