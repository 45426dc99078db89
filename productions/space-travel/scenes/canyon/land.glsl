// The atlas of landforms: one band of rows for each, from its foot to the middle of its top.
#pragma once

const int COLUMNS = 1024, ROWS = 256, STRIP_COLUMNS = 64;
const int BUTTE = 3, SPIRE = 5, ARCH = 7, BOULDER = 8, FORMS = 9;

// Columns wrap, and rows stop at the form's ends.
ivec2 land_texel(int form, ivec2 at) {
    return ivec2(at.x & (COLUMNS - 1), form * ROWS + clamp(at.y, 0, ROWS - 1));
}

// A normal in two channels, by Lambert's equal-area projection about +y. It can be filtered, as it
// has no seam but the one point straight down.
vec2 normal_pack(vec3 normal) { return 0.5 + normal.xz * inversesqrt(8.0 * normal.y + 8.001); }

vec3 normal_unpack(vec2 stored) {
    vec2 disc = 2.0 * stored - 1.0;
    float spread = min(dot(disc, disc), 1.0);
    return vec3(2.0 * disc * sqrt(1.0 - spread), 1.0 - 2.0 * spread).xzy;
}
