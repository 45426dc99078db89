// The right of the editor: parameters, timings, passes' targets and shaders.
#include "tool/editor/editor.h"

#include <string.h>

enum { TAB_BAR_HEIGHT = 39 };

static const char *short_label(const char *label) {
    return strncmp(label, "scenes/", strlen("scenes/")) == 0 ? label + strlen("scenes/") : label;
}

static void timing_tab(editor *e) {
    const probe *p = &e->probe;
    double total = 1e-9;
    for (int i = 0; i < p->count; i++) total += p->passes[i].ms;
    gfx_texture_desc size = gfx_texture_info(e->easel.gfx, e->picture);
    ui_paragraph(UI_TEXT, arena_format(&e->scratch, "%.1f ms a frame at %dx%d", total, size.width,
                                       size.height));
    ui_paragraph(UI_FAINT, arena_format(&e->scratch, "%s, by %s", gfx_renderer(e->easel.gfx),
                                        p->uses_queries ? "timer queries" : "the wall clock"));
    for (int i = 0; i < p->count;) {
        const char *label = p->passes[i].label;
        double ms = 0;
        for (; i < p->count && strcmp(p->passes[i].label, label) == 0; i++) ms += p->passes[i].ms;
        ui_meter(short_label(label), arena_format(&e->scratch, "%.2f", ms), (float)(ms / total));
    }
}

static void targets_tab(editor *e) {
    probe *p = &e->probe;
    int before = p->viewed;
    ui_text(UI_TEXT, "stops");
    ui_beside(60);
    ui_numbers(&e->target_stops, 1, -8, 16, true);
    ui_scope_begin(-1);
    ui_text(UI_TEXT, "alpha");
    ui_beside(60);
    ui_switch(&e->target_alpha);
    ui_scope_end();
    if (ui_choice("The finished frame", p->viewed < 0)) p->viewed = -1;
    for (int i = 0; i < p->count; i++) {
        if (!p->passes[i].is_flat) continue;
        ui_scope_begin(i);
        if (ui_choice(short_label(p->passes[i].label), p->viewed == i)) p->viewed = i;
        ui_scope_end();
        ui_box line = ui_last_box();
        ui_label((ui_box){line.x + line.width - 76, line.y, 76, line.height}, UI_FAINT,
                 arena_format(&e->scratch, "%dx%d", p->passes[i].width, p->passes[i].height));
    }
    if (p->viewed != before) player_touch(&e->player);
}

static bool is_at_fault(const editor *e, const program_source *program) {
    const char *fault = e->load_fault.text;
    for (int stage = 0; stage < 2 && *fault; stage++) {
        const glsl_shader *shader = (const glsl_shader *)program->shaders[stage];
        for (int i = 1; i < shader->lines.count; i++) {
            const char *file = shader->lines.items[i].file;
            if (file != shader->lines.items[i - 1].file && strncmp(fault, file, strlen(file)) == 0)
                return true;
        }
    }
    return false;
}

static void show_programs(editor *e, const module *owner, bool failed) {
    for (int i = 0; i < owner->programs.count; i++) {
        if (is_at_fault(e, &owner->programs.items[i]) != failed) continue;
        ui_paragraph(failed ? UI_BAD : UI_GOOD, failed ? "failed" : "ok");
        ui_beside(56);
        ui_paragraph(UI_TEXT, short_label(owner->programs.items[i].label));
    }
}

static void shaders_tab(editor *e) {
    const project *p = e->project;
    ui_fault(e->load_fault.text);
    for (int i = 0; i < p->notices.count; i++) ui_paragraph(UI_ACCENT, p->notices.items[i]);
    for (int failed = 1; failed >= 0; failed--)
        for (int i = 0; i < p->show.library.modules.count; i++)
            show_programs(e, p->show.library.modules.items[i], failed);
}

void inspector_panel(editor *e, ui_box box) {
    static const char *const names[TABS] = {"Parameters", "Timing", "Targets", "Shaders"};
    static void (*const tabs[TABS])(editor *) = {parameters_tab, timing_tab, targets_tab,
                                                 shaders_tab};
    ui_panel_begin("tabs", (ui_box){box.x, box.y, box.width, TAB_BAR_HEIGHT}, UI_PLAIN);
    for (inspector_tab tab = 0; tab < TABS; tab++) {
        if (ui_button(names[tab], tab == e->tab)) {
            e->tab = tab;
            e->probe.viewed = -1;
            player_touch(&e->player);
        }
        ui_beside(0);
    }
    ui_panel_end();
    ui_panel_begin(names[e->tab],
                   (ui_box){box.x, box.y + TAB_BAR_HEIGHT, box.width, box.height - TAB_BAR_HEIGHT},
                   UI_SCROLLING);
    tabs[e->tab](e);
    ui_panel_end();
}
