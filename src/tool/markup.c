#include "tool/markup.h"

#include "tool/html.h"
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <wctype.h>

void markup_add(markup *m, const char *html) {
    for (; *html; html++) *LIST_PUSH(m->memory, m->letters) = *html;
}

void markup_text(markup *m, const char *text) { markup_add(m, html_escaped(m->memory, text)); }

const char *markup_cut(markup *m, int length) {
    int cut = m->letters.count - length;
    if (cut <= 0) return "";
    m->letters.count = length;
    return arena_string(m->memory, m->letters.items + length, (size_t)cut);
}

const char *markup_json(arena *memory, const cJSON *value) {
    markup m = {.memory = memory};
    char *text = cJSON_PrintUnformatted(value);
    for (const char *c = text; *c; c++) markup_add(&m, *c == '<' ? "\\u003c" : (char[]){*c, '\0'});
    cJSON_free(text);
    return markup_cut(&m, 0);
}

const char *markup_slug(arena *memory, const char *text) {
    enum { LONGEST = 80 }; // Bytes.
    locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL), before = uselocale(unicode);
    char *slug = ARENA_NEW(memory, char, LONGEST + MB_LEN_MAX);
    wchar_t letter;
    for (int length = 0, size; length < LONGEST && (size = mbtowc(&letter, text, MB_LEN_MAX)) > 0;
         text += size) {
        if (iswalnum((wint_t)letter) || letter == '_')
            length += wctomb(slug + length, (wchar_t)towlower((wint_t)letter));
        else if (letter == ' ' || letter == '-')
            slug[length++] = '-';
    }
    uselocale(before);
    freelocale(unicode);
    return slug;
}
