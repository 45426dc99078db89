// How far the baked gas reaches, in radii of the shock front.
#pragma once

const float EJECTA_REACH = 1.12;

// The ring's radius in the same measure, and its inner and outer edges as shares of that.
const float RING_RADIUS = 1.52;
const vec2 RING_EDGES = vec2(0.74, 1.04);
