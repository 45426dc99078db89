// Gas that a flow has combed into strands. Needs tunnel_part: see tunnel.h.
#pragma once

uniform sampler2D strands_tile;

// All from 0 to 1.
struct Strands {
    float glow;  // Broad sheets of light.
    float hairs; // The fine bright lines in them.
    float smoke; // Dark ribbons, which hide what is behind.
    float hem;   // The edges of those, which catch the light.
};

// `place` is in turns round the axis, and tiles along the flow. The tile goes round twice, on a
// helix, so there is neither a seam nor a symmetry.
vec2 strands_uv(vec2 place) { return vec2(2.0 * place.x, place.y + place.x); }

Strands strands_from(vec4 tile) { return Strands(tile.r * tile.r, tile.g, tile.b, tile.a); }
