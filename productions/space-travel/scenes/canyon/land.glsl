// The atlas of landforms: one band of rows for each, from its foot to the middle of its top.
#pragma once

const int COLUMNS = 1024, ROWS = 256, STRIP_COLUMNS = 64, FORMS = 8, ARCH = 7;

uniform sampler2D land_points; // Positions about the form's foot; in w, the height in the strata.

// Columns wrap, and rows stop at the form's ends.
vec4 land_point(int form, ivec2 at) {
    ivec2 texel = ivec2(at.x & (COLUMNS - 1), form * ROWS + clamp(at.y, 0, ROWS - 1));
    return texelFetch(land_points, texel, 0);
}
