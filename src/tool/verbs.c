#include "tool/verbs.h"

#include "tool/printable.h"
#include <stdio.h>

project *open_production(const options *o, error *err) {
    project *p = project_open(production_name(o), &o->opening, err);
    for (int i = 0; p && i < p->notices.count; i++)
        fprintf(stderr, "Note: %s.\n", printable(&p->memory, p->notices.items[i]));
    return p;
}
