// Sheets of glowing plasma, which may wrap round an axis.
#pragma once
#include "lib/footprint.glsl"
#include "lib/maths.glsl"

uniform sampler2D plasma_tile;

// All from 0 to 1.
struct Plasma {
    float folds; // Its soft glow.
    float hue;   // A slow variation.
    float smoke; // What hides the sheets behind.
};

Plasma plasma_from(vec4 tile) { return Plasma(tile.r * tile.r, tile.g, tile.b); }

// The share of a turn at which `p` lies round the origin.
float turns_of(vec2 p) { return atan(p.y, p.x + 1e-9) / TAU; }

// `along` is the distance along the flow, in tiles, and `blur` the pixel's size in the same.
// The tile goes round twice, on a helix, so there is neither a seam nor a symmetry.
Plasma plasma(float turns, float along, float blur) {
    return plasma_from(texture_covering(plasma_tile, vec2(2.0 * turns, along + turns), blur));
}
