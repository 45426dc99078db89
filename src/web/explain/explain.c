// What a making-of page can ask of the module that draws: see web/explain/live.js.
#include "web/web.h"

#include "engine/peek.h"
#include "load/glsl_mend.h"
#include "load/param_text.h"
#include "web/explain/files.h"
#include "web/explain/reading.h"
#include <orrery/simulation.h>
#include <string.h>

#define POST_KEY "post."
#define STEP_SECONDS (1.0 / STEPS_PER_SECOND)

typedef struct {
    const char *key;
    param_value value;
    bool is_set;
} setting;

typedef struct {
    arena memory;
    web_show *w;
    reading_basis basis;
    reading *first, *latest; // The first is kept, since `peek` has its shaders from it.
    int overlay;             // The `+` row that the page is about, or below zero.
    production_row row;      // The latest reading's, with the reader's settings.
    arena row_memory, reply;
    LIST(setting) settings;

    peek peek;
    const char *viewed; // NULL for the finished picture.
    bool spotlit, view_is_new, view_is_absent;
    double seconds, viewed_at; // Of the last frame, and of the last that drew the viewed pass.
} explainer;

static explainer *explainer_of(web_show *w) {
    if (w->hooks.user) return w->hooks.user;
    explainer *e = w->hooks.user = ARENA_NEW(&w->packed.data.memory, explainer, 1);
    e->w = w;
    return e;
}

static const char *kept(arena *memory, const char *text) {
    return arena_format(memory, "%s", text);
}

// ---- Parameters ----

static production_row *own_row(const explainer *e, production_row *host) {
    return e->overlay < 0 ? host : &host->overlays.items[e->overlay];
}

static param_value *settled(explainer *e, const module *owner, const char *prefix,
                            const param_value *fixed) {
    param_value *values =
        arena_copy(&e->row_memory, fixed, sizeof *fixed * (size_t)owner->params.count);
    for (int i = 0; i < e->settings.count; i++) {
        const setting *s = &e->settings.items[i];
        bool is_its = s->is_set && strncmp(s->key, prefix, strlen(prefix)) == 0;
        int param = is_its ? reading_param(owner, s->key + strlen(prefix)) : -1;
        if (param >= 0 && owner->params.items[param].type <= PARAM_TEXT) values[param] = s->value;
    }
    return values;
}

// The module's production becomes this reading, with the reader's settings.
static void adopt(explainer *e, const reading *r) {
    production *show = &e->w->packed.show;
    *show = r->show;
    arena_free(&e->row_memory);
    e->row = show->rows.items[0];
    show->rows.items = &e->row;
    if (e->overlay >= 0)
        e->row.overlays.items = arena_copy(&e->row_memory, e->row.overlays.items,
                                           sizeof e->row * (size_t)e->row.overlays.count);
    production_row *own = own_row(e, &e->row);
    own->values = settled(e, show->scenes.items[own->scene], "", own->values);
    e->row.post = settled(e, show->post, POST_KEY, e->row.post);
}

// Unless `is_set`, the parameter goes back to the timeline.
WEB_EXPORT void explain_set(web_show *w, const char *key, bool is_set, const char *text, float x,
                            float y, float z, float fourth) {
    explainer *e = explainer_of(w);
    int i = 0;
    while (i < e->settings.count && strcmp(e->settings.items[i].key, key) != 0) i++;
    if (i == e->settings.count) LIST_PUSH(&e->memory, e->settings)->key = kept(&e->memory, key);
    // The engine may remember a text by its address, so none is freed.
    e->settings.items[i].value =
        (param_value){{x, y, z, fourth}, *text ? kept(&e->memory, text) : "", .pinned = true};
    e->settings.items[i].is_set = is_set;
    adopt(e, e->latest);
}

static const char *list_params(explainer *e, const char *list, const module *owner,
                               const char *prefix, const param_value *fixed) {
    const param_value *values =
        production_values(&e->latest->show, owner, fixed, e->seconds, &e->reply);
    for (int i = 0; i < owner->params.count; i++) {
        const param_desc *param = &owner->params.items[i];
        const char *numbers = "";
        for (int k = 0; k < param_components(param->type); k++)
            numbers =
                arena_format(&e->reply, "%s%s%g", numbers, k ? " " : "", values[i].numbers[k]);
        if (*numbers)
            list = arena_format(&e->reply, "%s%s%s\t%d\t%g\t%g\t%s\t%s\n", list, prefix,
                                param->name, param->type, param->min, param->max, numbers,
                                param->about ? param->about : "");
    }
    return list;
}

// A line for each that is numbers, with the timeline's value at the last frame.
WEB_EXPORT const char *explain_params(web_show *w) {
    explainer *e = explainer_of(w);
    const production *show = &e->latest->show;
    const production_row *own = own_row(e, show->rows.items);
    arena_free(&e->reply);
    const char *list = list_params(e, "", show->scenes.items[own->scene], "", own->values);
    const scene_desc *native = show->scenes.items[e->row.scene]->source.native;
    return native && native->as_is
               ? list
               : list_params(e, list, show->post, POST_KEY, show->rows.items->post);
}

// ---- Passes ----

// A pass that is newly viewed is first drawn a step earlier. That finds the pass under it, and
// makes a simulation, whose passes are drawn only when it steps, take a step.
static void before_frame(void *user, demo_request *request) {
    explainer *e = user;
    e->seconds = request->seconds;
    request->wipe = e->viewed != NULL;
    if (e->view_is_new) {
        demo_request earlier = *request;
        earlier.seconds = fmax(request->seconds - STEP_SECONDS, e->row.start);
        demo_frame frame;
        error ignored; // The frame itself will fail in the same way.
        peek_begin(&e->peek, request->width, request->height);
        demo_draw(e->w->demo, &earlier, &frame, &ignored);
    }
    const char *under = e->viewed && e->spotlit ? peek_pass(&e->peek, e->viewed)->under : NULL;
    if (under) peek_pass(&e->peek, under)->wanted = true;
    peek_begin(&e->peek, request->width, request->height);
}

static gfx_texture after_frame(void *user, gfx_texture screen) {
    explainer *e = user;
    e->view_is_new = e->view_is_absent = false;
    if (!e->viewed) return screen;
    const peeked_pass *pass = peek_pass(&e->peek, e->viewed);
    if (pass->draws) e->viewed_at = e->seconds;
    bool is_current = pass->is_bake || fabs(e->seconds - e->viewed_at) < STEP_SECONDS;
    e->view_is_absent = !pass->sheet.id || !is_current;
    return e->view_is_absent
               ? screen
               : peek_picture(&e->peek, pass, e->spotlit, e->peek.width, e->peek.height);
}

// A bake is drawn seldom, so its picture is kept whenever it is.
WEB_EXPORT void explain_keep_bake(web_show *w, const char *label) {
    peek_pass(&explainer_of(w)->peek, label)->is_bake = true;
}

// An empty label is the finished picture.
WEB_EXPORT void explain_view(web_show *w, const char *label, bool spotlit) {
    explainer *e = explainer_of(w);
    for (int i = 0; i < e->peek.passes.count; i++) e->peek.passes.items[i].wanted = false;
    e->spotlit = spotlit;
    peeked_pass *pass = *label ? peek_pass(&e->peek, label) : NULL;
    if (pass) pass->wanted = true;
    e->viewed = pass ? pass->label : NULL;
    e->view_is_new = pass && !pass->is_bake;
    e->viewed_at = -1;
}

WEB_EXPORT bool explain_view_is_absent(web_show *w) { return explainer_of(w)->view_is_absent; }

// ---- Sources. The functions that return a text return what went wrong, or else NULL. ----

WEB_EXPORT void explain_write(web_show *w, const char *path, const char *text) {
    (void)w;
    files_write(path, text);
}

// As glsl_foreign, with an empty text for none. `mend` is a position in glsl_mends.
WEB_EXPORT void explain_import(web_show *w, const char *path, const char *settings,
                               const char *head, const char *tail, const char *common,
                               const char *code, int mend) {
    explainer *e = explainer_of(w);
    arena *memory = &e->memory;
    *LIST_PUSH(memory, e->basis.imports) =
        (import_recipe){kept(memory, path),
                        {*settings ? kept(memory, settings) : NULL,
                         *head ? kept(memory, head) : NULL,
                         *tail ? kept(memory, tail) : NULL,
                         {kept(memory, common), NULL},
                         {kept(memory, code), NULL},
                         glsl_mends[mend]}};
}

// Call this once the files are written, and before anything is drawn. The row becomes row zero.
WEB_EXPORT const char *explain_open(web_show *w, int row, int overlay) {
    explainer *e = explainer_of(w);
    e->basis.timeline = w->packed.show;
    e->basis.row = row;
    e->overlay = overlay;
    e->first = e->latest = reading_make(&e->basis, &w->err);
    if (!e->first) return w->err.text;
    adopt(e, e->first);
    w->hooks = (web_hooks){e, before_frame, after_frame};
    e->peek.library =
        (module_library){.memory = &e->memory, .gfx = w->gfx, .assets = &e->first->show.assets};
    if (!peek_open(&e->peek, &w->err)) return w->err.text;
    peek_begin(&e->peek, 1, 1); // Bakes come before the first frame.
    return NULL;
}

// Reads the files again. If one is wrong, nothing changes.
WEB_EXPORT const char *explain_compile(web_show *w) {
    explainer *e = explainer_of(w);
    reading *unwanted = reading_make(&e->basis, &w->err);
    if (!unwanted) return w->err.text;
    adopt(e, unwanted);
    bool ok = demo_switch(w->demo, &w->packed.show, &w->err);
    if (ok) {
        reading *next = unwanted;
        unwanted = e->latest;
        e->latest = next;
    }
    adopt(e, e->latest);
    if (unwanted != e->first) reading_free(unwanted);
    return ok ? NULL : w->err.text;
}
