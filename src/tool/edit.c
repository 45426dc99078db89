// orrery edit: the player with its panels, reloading whatever is saved.
#include "tool/verbs.h"

#include "load/file.h"
#include "tool/editor/editor.h"
#include <stdio.h>
#include <string.h>

enum { TOOLBAR_HEIGHT = 39, INSPECTOR_WIDTH = 330, SCRUBBER_HEIGHT = 164 }; // Points.

#define IDLE_WAIT_SECONDS 0.01
#define SURVEY_REST_SECONDS 1.0
#define REPAINT_SECONDS 0.25

typedef struct {
    int width, height;
    float scale;
    ui_box toolbar, stage, picture, inspector, scrubber;
} layout;

// A blank has no rows or parameters worth showing.
static bool shows_panels(const editor *e) { return !e->hidden && !e->is_blank; }

// X11 gives no density, so a large window gets large points too.
static layout lay_out(const editor *e) {
    layout l = {0};
    window_pixels(e->player.theatre.window, &l.width, &l.height);
    float fitting = roundf(4 * fminf((float)l.width / 1440, (float)l.height / 810)) / 4;
    l.scale = fmaxf(window_density(e->player.theatre.window), fitting);
    float width = (float)l.width / l.scale, height = (float)l.height / l.scale;
    l.stage = l.picture = (ui_box){0, 0, width, height};
    if (!shows_panels(e)) return l;

    l.toolbar = (ui_box){0, 0, width, TOOLBAR_HEIGHT};
    l.scrubber = (ui_box){0, height - SCRUBBER_HEIGHT, width, SCRUBBER_HEIGHT};
    l.stage = (ui_box){0, TOOLBAR_HEIGHT, fmaxf(width - INSPECTOR_WIDTH, 1),
                       fmaxf(l.scrubber.y - TOOLBAR_HEIGHT, 1)};
    l.inspector = (ui_box){l.stage.width, l.stage.y, INSPECTOR_WIDTH, l.stage.height};
    // The picture keeps the window's shape, and lies on whole pixels.
    float share = fminf(l.stage.width / width, l.stage.height / height);
    l.picture.width = fmaxf(floorf(share * (float)l.width), 1) / l.scale;
    l.picture.height = fmaxf(floorf(share * (float)l.height), 1) / l.scale;
    l.picture.x = roundf(l.scale * (l.stage.width - l.picture.width) / 2) / l.scale;
    l.picture.y = roundf(l.scale * (l.stage.y + (l.stage.height - l.picture.height) / 2)) / l.scale;
    return l;
}

// Whether it drew one.
static bool draw_picture(editor *e, const layout *l) {
    gfx_rect room = {(int)lroundf(l->picture.x * l->scale), (int)lroundf(l->picture.y * l->scale),
                     (int)lroundf(l->picture.width * l->scale),
                     (int)lroundf(l->picture.height * l->scale)};
    if (memcmp(&room, &e->player.room, sizeof room) != 0) player_touch(&e->player);
    e->player.room = room;
    if (!player_is_due(&e->player)) return false;

    demo_frame frame;
    error fault = {0};
    e->probe.timing = !e->hidden && e->tab == TAB_TIMING;
    probe_begin(&e->probe);
    bool ok = player_draw(&e->player, &frame, &fault);
    probe_end(&e->probe);
    if (!ok && strcmp(fault.text, e->draw_fault.text) != 0) fprintf(stderr, "%s\n", fault.text);
    e->draw_fault = fault;
    if (ok && frame.screen.id) {
        easel_keep(&e->easel, frame.screen, &e->picture);
        e->scene_camera = frame.camera;
    }
    return true;
}

static void paint(editor *e, const layout *l) {
    easel_begin(&e->easel, l->width, l->height, l->scale);
    stage_panel(e, l->stage, l->picture);
    if (shows_panels(e)) {
        toolbar_panel(e, l->toolbar);
        inspector_panel(e, l->inspector);
        scrubber_panel(e, l->scrubber);
    }
    if (!ui_is_held()) changes_close_step(&e->changes);
    window_take_text(ui_is_typing());
    theatre_present(&e->player.theatre, easel_end(&e->easel));
    bool is_broken = *e->load_fault.text || *e->draw_fault.text;
    player_write_title(&e->player, arena_format(&e->scratch, "%s%s",
                                                e->changes.unsaved.count ? ", unsaved" : "",
                                                is_broken ? ", error" : ""));
    arena_free(&e->scratch);
}

// Whether there were any. The widgets see a press, or the end of a drag, only if a frame passes
// before the release.
static bool hear_events(editor *e, double wait) {
    for (bool any = false;; any = true, wait = 0) {
        window_event event = window_next_event(e->player.theatre.window, wait);
        if (event.kind == EVENT_NONE) return any;
        editor_answer(e, &event);
        bool is_dragging =
            event.kind == EVENT_POINTER && ui_is_held() && !window_pointer_moves_next();
        if (is_dragging || event.kind == EVENT_BUTTON || (event.kind == EVENT_KEY && !event.repeat))
            return true;
    }
}

static void edit(editor *e) {
    double stirred_at = platform_seconds(), painted_at = 0;
    int paints_due = 1; // A widget takes up to three frames to settle.
    while (!e->quitting) {
        bool is_idle = !paints_due && player_is_idle(&e->player);
        if (hear_events(e, is_idle ? IDLE_WAIT_SECONDS : 0)) paints_due = 3;
        if (watch_poll(&e->watch)) editor_reload(e), paints_due = 2;
        if (e->rocket) editor_talk_to_rocket(e);

        layout l = lay_out(e);
        if (draw_picture(e, &l)) paints_due = max_int(paints_due, 1);
        double now = platform_seconds();
        if (paints_due)
            stirred_at = now;
        else if (shows_panels(e) && now > stirred_at + SURVEY_REST_SECONDS)
            probe_survey(&e->probe, &e->player.theatre);

        if (!paints_due && now < painted_at + REPAINT_SECONDS) continue;
        paint(e, &l);
        painted_at = now;
        paints_due = max_int(paints_due - 1, 0);
    }
}

// A production that is there but does not load gets a blank in its place, until it is mended.
static project *open_or_blank(editor *e, error *err) {
    project *opened = open_production(e->options, err);
    if (opened) return watch_follow(&e->watch, opened), opened;
    const char *name = production_name(e->options);
    project_site site = project_locate(&e->scratch, name);
    if (!site.folder || !file_exists(path_join(&e->scratch, site.folder, site.file))) return NULL;
    e->load_fault = *err;
    e->is_blank = true;
    fprintf(stderr, "%s\n", err->text);
    watch_site(&e->watch, site);
    watch_fault(&e->watch, err);
    opened = project_open(data_path(&e->scratch, "shaders/" BLANK_SHADER), NULL, err);
    if (opened) opened->show.title = name;
    return opened;
}

static bool open_window(editor *e, error *err) {
    options o = *e->options;
    if (e->is_blank) o.time = o.scene = NULL;
    if (o.rocket) e->rocket = rocket_open(o.rocket, o.rocket_extras, err);
    if ((o.rocket && !e->rocket) || !player_open(&e->player, e->project, &o, err)) return false;
    // The rows that do compile can be shown meanwhile.
    if (!theatre_load(&e->player.theatre, &e->load_fault))
        fprintf(stderr, "%s\n", (e->draw_fault = e->load_fault).text);
    e->was_whole = !*e->load_fault.text;
    return easel_open(&e->easel, e->player.theatre.gfx, err);
}

bool verb_edit(const options *o, error *err) {
    arena memory = {0};
    editor *e = ARENA_NEW(&memory, editor, 1);
    e->options = o;
    project *opened = e->project = e->first_project = open_or_blank(e, err);
    watch_accept(&e->watch);
    bool ok = opened && open_window(e, err);
    if (ok) {
        if (e->rocket) rocket_attach(e->rocket, &opened->show);
        probe_open(&e->probe, &e->easel);
        edit(e);
        for (const change *lost = e->changes.unsaved.items;
             lost < e->changes.unsaved.items + e->changes.unsaved.count; lost++)
            fprintf(stderr, "Not saved: %s %s=%s\n", lost->row.label, lost->key, lost->after);
    }
    easel_close(&e->easel);
    player_close(&e->player);
    rocket_close(e->rocket);
    if (e->project != opened) project_close(e->project);
    project_close(opened);
    arena_free(&e->scratch);
    arena_free(&e->changes.memory);
    arena_free(&e->watch.memory);
    arena_free(&e->waveform.memory);
    arena_free(&memory);
    return ok;
}
