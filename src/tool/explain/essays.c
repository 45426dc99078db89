// The two essays. They are the same for every production, but are illustrated from this one.
#include "tool/explain/outline.h"

#include "load/suggest.h"
#include "tool/template.h"
#include <stdlib.h>

static int passes_of(const chapter *c, bool baked) {
    int count = 0;
    for (int i = 0; i < c->passes.count; i++) count += c->passes.items[i].baked == baked;
    return count;
}

// The scene whose number of such passes comes nearest to filling a figure.
static int example_of(const book *b, bool baked) {
    int best = 0, full = baked ? 8 : 12;
    for (int i = 0; i < b->chapters.count; i++)
        if (abs(passes_of(&b->chapters.items[i], baked) - full) <
            abs(passes_of(&b->chapters.items[best], baked) - full))
            best = i;
    return best;
}

bool essays_write_example(book *b, const char *name, place at, markup *out, error *err) {
    enum { TIMELINE, FRAMES, DRAWING, BAKING };
    static const char *const names[] = {"timeline", "frames", "drawing", "baking"};
    int kind = name_choose(names, COUNT_OF(names), name, "example", at, err);
    if (kind < 0) return false;
    int index = kind == FRAMES ? 2 * b->chapters.count / 3 : example_of(b, kind == BAKING);
    if (kind >= DRAWING && !passes_of(&b->chapters.items[index], kind == BAKING)) return true;
    cJSON *data = outline_of(b, index);
    put_scenes(b, data);
    cJSON_AddTrueToObject(data, names[kind]);
    const char *html = template_fill(b->memory, "explain/example", data, err);
    if (html) markup_add(out, html);
    cJSON_Delete(data);
    return html != NULL;
}

// An essay's cover. The engine's has a row for each of four scenes, which runs through time.
static void put_contact_sheet(const book *b, cJSON *page, bool by_rows) {
    enum { ROWS = 4 };
    cJSON *sheet = cJSON_AddArrayToObject(page, "contact");
    int count = b->chapters.count;
    for (int i = 0; i < ROWS * MOMENTS; i++) {
        int scene = by_rows ? (2 * (i / MOMENTS) + 1) * count / (2 * ROWS) : i % count;
        int moment = (by_rows ? i : i + i / count) % MOMENTS;
        put(json_append_object(sheet), "still", b->chapters.items[scene].moments[moment]);
    }
}

bool put_essays(book *b, cJSON *whole, error *err) {
    static const char *const essays[] = {"engine", "techniques"};
    static const char *const titles[] = {"The engine", "Techniques"};
    cJSON *list = cJSON_AddArrayToObject(whole, "essays");
    for (int i = 0; i < COUNT_OF(essays); i++) {
        markdown_page notes;
        if (!notes_read_essay(b, essays[i], &notes, err)) return false;
        const chapter *c = &b->chapters.items[(i + 1) * b->chapters.count / 3];
        cJSON *page = json_append_object(list);
        put_notes(page, &notes, titles[i]);
        put(page, "page", arena_format(b->memory, "%s.html", essays[i]));
        put(page, "kind", i ? "Appendix" : "Chapter");
        put(page, "cover", c->cover);
        put(page, "tint", c->tint);
        put_contact_sheet(b, page, i == 0);
    }
    return true;
}
