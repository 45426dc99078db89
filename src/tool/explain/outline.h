// The book as data, for the templates in web/explain/ and for the pages' scripts.
#pragma once

#include "tool/explain/book.h"
#include "tool/json.h"

static inline void put(cJSON *object, const char *name, const char *text) {
    cJSON_AddStringToObject(object, name, text ? text : "");
}

static inline void put_number(cJSON *object, const char *name, double number) {
    cJSON_AddItemToObject(object, name, json_number(number));
}

// ---- outline.c: what any page may say of any scene ----

const char *clock_text(arena *memory, double seconds);
void put_notes(cJSON *page, const markdown_page *notes, const char *title);
void put_passes(book *b, const chapter *c, cJSON *page);
cJSON *outline_of(book *b, int index);
void put_scenes(book *b, cJSON *page); // Every outline.

// ---- scene_page.c ----

cJSON *scene_page_of(book *b, int index);

// ---- essays.c ----

bool put_essays(book *b, cJSON *whole, error *err); // A list of all that their pages need.
