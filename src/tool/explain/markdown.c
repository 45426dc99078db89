#include "tool/explain/markdown.h"

#include "load/file.h"
#include <md4c-html.h>
#include <string.h>

enum { MOST_BYTES = 4 * MEBIBYTE };

typedef struct {
    arena *memory;
    const markdown_host *host;
    markdown_page *page;
    const char *path, *source;
    size_t size;
    const char *reached; // The last text that md4c pointed to in the source.
    markup out;
    markup words;           // The current block's, unescaped.
    int block_start;        // In `out`.
    int code_start;         // In `words`,
    int code_markup;        // and in `out`.
    int bare_figure;        // Where one began that has no picture and is to be dropped, or -1.
    int depth;              // Of blocks, the document being the first.
    LIST(const char *) ids; // Each that a heading has asked for.
    bool in_link, link_is_open, in_heading, in_code, has_figure;
    error *err;
} reader;

// md4c gives no positions, but most of its texts point into the source.
static void reach(reader *r, const char *text) {
    if ((uintptr_t)text - (uintptr_t)r->source < r->size) r->reached = text;
}

static place place_reached(const reader *r) {
    place at = {r->path, 1};
    for (const char *c = r->source; c < r->reached; c++) at.line += *c == '\n';
    return at;
}

static void add_tag(reader *r, const char *name, bool closing) {
    if (name) markup_add(&r->out, arena_format(r->memory, closing ? "</%s>" : "<%s>", name));
}

static const char *block_tag(MD_BLOCKTYPE type) {
    switch (type) {
    case MD_BLOCK_QUOTE: return "blockquote";
    case MD_BLOCK_UL: return "ul";
    case MD_BLOCK_OL: return "ol";
    case MD_BLOCK_LI: return "li";
    case MD_BLOCK_THEAD: return "thead";
    case MD_BLOCK_TBODY: return "tbody";
    case MD_BLOCK_TR: return "tr";
    case MD_BLOCK_TH: return "th";
    case MD_BLOCK_TD: return "td";
    default: return NULL;
    }
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *user) {
    reader *r = user;
    r->depth++;
    r->in_heading = type == MD_BLOCK_H;
    r->in_code = type == MD_BLOCK_CODE;
    if (r->in_heading && r->depth == 2 && r->host) r->host->end_section(r->host->user, &r->out);
    r->block_start = r->out.letters.count;
    r->has_figure = false;
    markup_cut(&r->words, 0);

    const char *tag = NULL;
    if (type == MD_BLOCK_HR) tag = "hr";
    if (type == MD_BLOCK_TABLE) tag = "div class=\"table\"><table";
    if (type == MD_BLOCK_OL)
        tag = arena_format(r->memory, "ol start=\"%u\"", ((MD_BLOCK_OL_DETAIL *)detail)->start);
    if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
        static const char *const sides[] = {"left", "left", "center", "right"};
        tag = arena_format(r->memory, "%s class=\"%s\"", block_tag(type),
                           sides[((MD_BLOCK_TD_DETAIL *)detail)->align]);
    }
    if (type == MD_BLOCK_CODE) {
        MD_ATTRIBUTE language = ((MD_BLOCK_CODE_DETAIL *)detail)->lang;
        const char *name =
            language.size ? arena_string(r->memory, language.text, language.size) : "";
        tag =
            arena_format(r->memory, "pre><code data-language=\"%s\"", markup_slug(r->memory, name));
    }
    add_tag(r, tag ? tag : block_tag(type), false);
    return 0;
}

// Repeats are numbered from 1, as on GitHub, so that a link written there works here.
static const char *heading_id(reader *r, const char *text) {
    for (const char *id = markup_slug(r->memory, text);;) {
        int earlier = 0;
        for (int i = 0; i < r->ids.count; i++) earlier += strcmp(r->ids.items[i], id) == 0;
        *LIST_PUSH(r->memory, r->ids) = id;
        if (!earlier) return id;
        id = arena_format(r->memory, "%s-%d", id, earlier);
    }
}

static void leave_heading(reader *r, unsigned level) {
    const char *html = markup_cut(&r->out, r->block_start), *text = markup_cut(&r->words, 0);
    if (level == 1 && !*r->page->title) {
        r->page->title = text;
        return;
    }
    const char *id = heading_id(r, text);
    if (level <= 2) *LIST_PUSH(r->memory, r->page->sections) = (markdown_section){id, text};
    level = level < 2 ? 2 : level;
    markup_add(&r->out,
               arena_format(r->memory, "<h%u id=\"%s\">%s</h%u>\n", level, id, html, level));
}

static void leave_paragraph(reader *r) {
    const char *html = markup_cut(&r->out, r->block_start);
    markdown_page *page = r->page;
    if (r->depth == 2 && !r->has_figure && !*page->standfirst && !page->sections.count) {
        page->standfirst = html;
        page->summary = markup_cut(&r->words, 0);
    } else if (*html) {
        markup_add(&r->out, arena_format(r->memory, "<p>%s</p>\n", html));
    }
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *user) {
    reader *r = user;
    if (type == MD_BLOCK_H) leave_heading(r, ((MD_BLOCK_H_DETAIL *)detail)->level);
    if (type == MD_BLOCK_P) leave_paragraph(r);
    if (type == MD_BLOCK_CODE) markup_add(&r->out, "</code></pre>\n");
    if (type == MD_BLOCK_TABLE) markup_add(&r->out, "</table></div>\n");
    if (type == MD_BLOCK_DOC && r->host) r->host->end_section(r->host->user, &r->out);
    add_tag(r, block_tag(type), true);
    r->in_heading = r->in_code = false;
    r->depth--;
    return 0;
}

static const char *target_of(reader *r, MD_ATTRIBUTE target) {
    if (!target.size) return "";
    reach(r, target.text);
    char *text = arena_string(r->memory, target.text, target.size);
    for (char *entity = strstr(text, "&amp;"); entity; entity = strstr(entity + 1, "&amp;"))
        memmove(entity + 1, entity + strlen("&amp;"), strlen(entity + strlen("&amp;")) + 1);
    // One with an & in it is md4c's own copy.
    const char *written = strstr(r->reached, text);
    if (written) r->reached = written;
    return text;
}

static const char *span_tag(MD_SPANTYPE type) {
    return type == MD_SPAN_EM ? "em" : type == MD_SPAN_STRONG ? "strong" : NULL;
}

static int enter_span(MD_SPANTYPE type, void *detail, void *user) {
    reader *r = user;
    const markdown_host *host = r->host;
    if (*r->err->text) return 1;
    int start = r->out.letters.count;
    bool ok = true;
    if (type == MD_SPAN_A && host) {
        const char *target = target_of(r, ((MD_SPAN_A_DETAIL *)detail)->href);
        ok = host->link(host->user, target, place_reached(r), &r->out, r->err);
        r->in_link = true;
        r->link_is_open = r->out.letters.count > start;
    } else if (type == MD_SPAN_IMG && host) {
        const char *target = target_of(r, ((MD_SPAN_IMG_DETAIL *)detail)->src);
        markup_add(&r->out, "<span class=\"figure\" role=\"figure\">");
        int opened = r->out.letters.count;
        ok = host->figure(host->user, target, place_reached(r), &r->out, r->err);
        r->bare_figure = r->out.letters.count == opened ? start : -1;
        markup_add(&r->out, "<span class=\"caption\">");
        r->has_figure = true;
    } else if (type == MD_SPAN_CODE) {
        r->code_start = r->words.letters.count;
        r->code_markup = start;
        r->in_code = true;
    }
    add_tag(r, span_tag(type), false);
    return !ok;
}

static void leave_code(reader *r) {
    const char *html = markup_cut(&r->out, r->code_markup);
    const char *code = markup_cut(&r->words, r->code_start);
    markup_add(&r->words, code);
    if (!r->in_link && !r->in_heading && r->host) r->host->mention(r->host->user, code, &r->out);
    bool linked = r->out.letters.count > r->code_markup;
    markup_add(&r->out, arena_format(r->memory, "<code>%s</code>%s", html, linked ? "</a>" : ""));
    r->in_code = false;
}

static int leave_span(MD_SPANTYPE type, void *detail, void *user) {
    (void)detail;
    reader *r = user;
    if (type == MD_SPAN_A && r->link_is_open) markup_add(&r->out, "</a>");
    if (type == MD_SPAN_A) r->in_link = r->link_is_open = false;
    if (type == MD_SPAN_IMG) markup_add(&r->out, "</span></span>");
    if (type == MD_SPAN_IMG && r->bare_figure >= 0)
        markup_cut(&r->out, r->bare_figure), r->bare_figure = -1;
    if (type == MD_SPAN_CODE) leave_code(r);
    add_tag(r, span_tag(type), true);
    return 0;
}

// A straight quote opens at the start of a word, and closes anywhere else.
static const char *curled(const reader *r, char quote) {
    int count = r->words.letters.count;
    bool opens = !count || strchr(" ([", r->words.letters.items[count - 1]);
    return quote == '"' ? opens ? "\u201c" : "\u201d" : opens ? "\u2018" : "\u2019";
}

static void take_html(const MD_CHAR *html, MD_SIZE size, void *user) {
    markup *m = user;
    markup_add(m, arena_string(m->memory, html, size));
}

// Only md4c's HTML writer knows the entities. It gives a paragraph, with four signs escaped again.
static const char *meaning_of(arena *memory, const char *entity) {
    static const char *const escaped[][2] = {
        {"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}};
    markup paragraph = {.memory = memory};
    md_html(entity, (MD_SIZE)strlen(entity), take_html, &paragraph, 0, 0);
    markup_cut(&paragraph, paragraph.letters.count - (int)strlen("</p>\n"));
    const char *meaning = markup_cut(&paragraph, strlen("<p>"));
    for (int i = 0; i < COUNT_OF(escaped); i++)
        if (strcmp(meaning, escaped[i][0]) == 0) return escaped[i][1];
    return *meaning == '&' ? entity : meaning; // One that it does not know stays as typed.
}

static int take_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *user) {
    reader *r = user;
    reach(r, text);
    if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR) {
        markup_add(&r->out, type == MD_TEXT_BR ? "<br>" : "\n");
        markup_add(&r->words, " ");
    } else if (type == MD_TEXT_ENTITY) { // md4c passes only & and ; round letters, digits and #.
        const char *entity = arena_string(r->memory, text, size);
        markup_add(&r->out, entity);
        markup_add(&r->words, meaning_of(r->memory, entity));
    } else {
        int start = r->words.letters.count;
        for (MD_SIZE i = 0; i < size; i++) {
            bool is_quote = !r->in_code && (text[i] == '"' || text[i] == '\'');
            markup_add(&r->words, is_quote ? curled(r, text[i]) : (char[]){text[i], '\0'});
        }
        const char *added = markup_cut(&r->words, start);
        markup_add(&r->words, added);
        markup_text(&r->out, added);
    }
    return 0;
}

bool markdown_read(arena *memory, const char *path, const markdown_host *host, markdown_page *page,
                   error *err) {
    const char *source = file_read_text(memory, path, MOST_BYTES, err);
    if (!source) return false;
    *page = (markdown_page){.title = "", .standfirst = "", .summary = ""};
    reader r = {memory,    host, page, path, source, strlen(source), source, .bare_figure = -1,
                .err = err};
    r.out.memory = r.words.memory = memory;
    MD_PARSER parser = {.flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
                        .enter_block = enter_block,
                        .leave_block = leave_block,
                        .enter_span = enter_span,
                        .leave_span = leave_span,
                        .text = take_text};
    err->text[0] = '\0';
    bool ok = md_parse(source, (MD_SIZE)r.size, &parser, &r) == 0 && !*err->text;
    page->body = markup_cut(&r.out, 0);
    return ok;
}

const char *markdown_title(arena *memory, const char *path) {
    markdown_page page;
    error ignored;
    return markdown_read(memory, path, NULL, &page, &ignored) ? page.title : "";
}
