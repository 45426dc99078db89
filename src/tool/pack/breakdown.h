// Says where a release's compressed bytes went: by shader, and then by scene, music and engine.
#pragma once

#include "tool/pack/build.h"
#include "tool/pack/squeeze.h"

void breakdown_print(const data_pen *data, const executable *made, const squeezed *packed);
