// Putting text and bytes into web pages, where they must stay what they are.
#pragma once

#include <orrery/arena.h>

// For an element's content, or an attribute in either kind of quotes.
const char *html_escaped(arena *memory, const char *text);

// As a JavaScript string, quotes included, that cannot end the <script> around it.
const char *html_script_string(arena *memory, const char *text);

const char *html_base64(arena *memory, const void *bytes, size_t size);
