// A slider, switch, picker or field for each parameter of what is on screen.
#include "tool/editor/editor.h"

#include "base/srgb.h"
#include "load/param_text.h"
#include <string.h>

enum { NAME_WIDTH = 122, LONGEST_TEXT = 8192 };

// In sRGB bytes. False for a light that is brighter than white, or negative.
static bool as_srgb(const float *linear, float srgb[3]) {
    for (int i = 0; i < 3; i++) {
        int byte = 0;
        while (byte < 255 && srgb_decode(byte) + srgb_decode(byte + 1) < 2 * linear[i]) byte++;
        srgb[i] = (float)byte / 255;
        if (linear[i] < 0 || linear[i] > 1) return false;
    }
    return true;
}

// The new value as text, or NULL if the widget was left alone.
static const char *widget(editor *e, const param_desc *param, param_value value) {
    int count = param_components(param->type);
    float srgb[3];
    if (!count) {
        // Line breaks are typed as in the timeline.
        char *text = arena_alloc(&e->scratch, 2 * LONGEST_TEXT + 1), *out = text;
        for (const char *c = value.text; *c; c++)
            out = *c == '\n' ? stpcpy(out, "\\n") : mempcpy(out, c, 1);
        if (!ui_words(text, 2 * LONGEST_TEXT + 1)) return NULL;
        for (char *c = text; (c = strstr(c, "\\n")) != NULL;)
            *c = '\n', memmove(c + 1, c + 2, strlen(c + 1));
        return text;
    }
    if (param->type == PARAM_BOOL) {
        bool on = value.numbers[0] != 0;
        return !ui_switch(&on) ? NULL : on ? "true" : "false";
    }
    if (param->type == PARAM_COLOR && as_srgb(value.numbers, srgb))
        return ui_colour(srgb)
                   ? arena_format(&e->scratch, "#%02lx%02lx%02lx", lroundf(255 * srgb[0]),
                                  lroundf(255 * srgb[1]), lroundf(255 * srgb[2]))
                   : NULL;
    return ui_numbers(value.numbers, count, param->min, param->max, param->type == PARAM_INT)
               ? param_text(&e->scratch, param->type, &value)
               : NULL;
}

static bool follows_track(const production *show, const module *owner, int param) {
    for (const param_track *track = show->tracks.items;
         track < show->tracks.items + show->tracks.count; track++)
        if (track->owner == owner && track->param == param && track->keys.count) return true;
    return false;
}

static void offer_to_rocket(editor *e, const module *owner, int param, const param_value *value) {
    const production *show = &e->project->show;
    int row = (int)production_track_row(show, e->player.clock.seconds);
    for (const param_track *track = show->tracks.items;
         track < show->tracks.items + show->tracks.count; track++)
        if (track->owner == owner && track->param == param)
            rocket_offer_key(e->rocket, track->name, row, value->numbers[track->component]);
}

static void show_parameters(editor *e, production_row *row, const module *owner,
                            const param_value *fixed, const char *prefix) {
    const production *show = &e->project->show;
    const param_value *values =
        production_values(show, owner, fixed, e->player.clock.seconds, &e->scratch);
    if (!owner->params.count)
        ui_paragraph(UI_FAINT, "A uniform with an initial value would appear here.");
    for (int i = 0; i < owner->params.count; i++) {
        const param_desc *param = &owner->params.items[i];
        const char *key = arena_format(&e->scratch, "%s%s", prefix, param->name);
        bool unsaved = changes_include(&e->changes, e->project, row, key),
             tracked = follows_track(show, owner, i);
        ui_scope_begin(i);
        ui_text(unsaved ? UI_ACCENT : tracked ? UI_GOOD : UI_TEXT, param->name);
        ui_tip(
            arena_format(&e->scratch, "%s%s", param->about ? param->about : "",
                         tracked ? "\nIt follows a Rocket track, which wins over its row." : ""));
        ui_beside(NAME_WIDTH);
        const char *text = widget(e, param, values[i]);
        if (text) editor_set(e, row, key, text);
        if (text && e->rocket && e->player.clock.paused) offer_to_rocket(e, owner, i, &fixed[i]);
        ui_scope_end();
    }
}

void parameters_tab(editor *e) {
    const production *show = &e->project->show;
    production_row *row = editor_row(e);
    // Each row has widgets of its own, so that a drag ends when the row does.
    for (int i = -1; i < row->overlays.count; i++) {
        production_row *shown = i < 0 ? row : &row->overlays.items[i];
        ui_scope_begin(shown->line);
        if (ui_section(arena_format(&e->scratch, "%s%s", i < 0 ? "" : "+ ", shown->label)))
            show_parameters(e, shown, show->scenes.items[shown->scene], shown->values, "");
        ui_scope_end();
    }
    if (ui_section("post")) {
        ui_scope_begin(-1 - row->line);
        show_parameters(e, row, show->post, row->post, POST_PREFIX);
        ui_scope_end();
    }
}
