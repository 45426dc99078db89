#include "tool/explain/markup.h"

#include <ctype.h>
#include <string.h>

void markup_add(markup *m, const char *html) {
    for (; *html; html++) *LIST_PUSH(m->memory, m->letters) = *html;
}

void markup_text(markup *m, const char *text, size_t length) {
    static const char special[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    for (size_t i = 0; i < length; i++) {
        const char *found = text[i] ? strchr(special, text[i]) : NULL;
        markup_add(m, found ? entities[found - special] : (char[]){text[i], '\0'});
    }
}

const char *markup_cut(markup *m, int length) {
    int cut = m->letters.count - length;
    m->letters.count = length;
    return cut ? arena_string(m->memory, m->letters.items + length, (size_t)cut) : "";
}

const char *markup_json(arena *memory, const cJSON *value) {
    markup m = {.memory = memory};
    char *text = cJSON_PrintUnformatted(value);
    for (const char *c = text; *c; c++) markup_add(&m, *c == '<' ? "\\u003c" : (char[]){*c, '\0'});
    cJSON_free(text);
    return markup_cut(&m, 0);
}

const char *markup_slug(arena *memory, const char *text) {
    enum { LONGEST = 80 };
    char *slug = ARENA_NEW(memory, char, LONGEST + 1);
    for (int length = 0; *text && length < LONGEST; text++) {
        int letter = (unsigned char)*text;
        if (isalnum(letter) || letter == '_')
            slug[length++] = (char)tolower(letter);
        else if (letter == ' ' || letter == '-')
            slug[length++] = '-';
    }
    return slug;
}
