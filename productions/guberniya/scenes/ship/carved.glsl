// The ship in full. Only the nearest part's Mandelbox is iterated, so three cost as much as one.
#pragma once
#include "hull.glsl"

uniform int folds;

const float PLATE = 0.007; // How deep armour is engraved.

float field(Probe at) {
    float other = 0.0;
    Part part = nearest_part(at.point, other);
    float fractal = sdf_mandelbox(part.box.xyz, part.box.w, 0.25, folds).x / part.zoom;
    float solid = min(part.outline + part.depth, max(part.outline + PLATE, part.armour));
    return min(min(max(part.outline, fractal), solid), max(other, 0.03));
}
