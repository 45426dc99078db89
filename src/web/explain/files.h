// The files that the page hands to the module, where the tool's own loader finds them.
#pragma once

#include <stdbool.h>

#define FILES_OWN "/production"

void files_write(const char *path, const char *text);
bool files_is_edited(const char *path); // It differs from what was first written there.
