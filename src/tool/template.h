// Fills in the pages in web/. Their tags are a few of Mustache's:
//
//     {{name}}                  a text or a number, escaped
//     {{&name}}                 markup, as it is
//     {{#name}} ... {{/name}}   once for each item of a list, or once if `name` is set
//     {{?name}} ... {{/name}}   once, if it is set and not empty
//     {{^name}} ... {{/name}}   once, if it is not
//     {{>name}}                 the template web/name.html
//
// A name is looked for in the current item, and then in those round it.
#pragma once

#include "base/error.h"
#include "tool/markup.h"

const char *template_fill(arena *memory, const char *name, const cJSON *data, error *err);
