// Notes into HTML, through md4c: CommonMark with tables. Raw HTML stays text.
#pragma once

#include "base/error.h"
#include "tool/markup.h"

// Decides what links and images are. Each function writes markup, and may write none.
// With no host, links and images are only their words.
typedef struct {
    void *user;
    // An opening <a> tag. Without one, the link's words are plain text.
    bool (*link)(void *user, const char *target, place at, markup *out, error *err);
    // A picture, under which the image's words will stand as its caption. Without one, they go too.
    bool (*figure)(void *user, const char *target, place at, markup *out, error *err);
    // An opening <a> tag for a span of code that is in no link or heading.
    void (*mention)(void *user, const char *code, markup *out);
    // Whatever should end a section.
    void (*end_section)(void *user, markup *out);
} markdown_host;

typedef struct {
    const char *id, *text;
} markdown_section;

// Any of the texts may be empty.
typedef struct {
    const char *title;                // The first `# heading`, as plain text.
    const char *standfirst, *summary; // The first paragraph, as markup and as plain text.
    const char *body;                 // All the rest.
    LIST(markdown_section) sections;  // The `## headings`.
} markdown_page;

bool markdown_read(arena *memory, const char *path, const markdown_host *host, markdown_page *page,
                   error *err);

// The title alone. It is empty if there is none, or the file cannot be read.
const char *markdown_title(arena *memory, const char *path);
