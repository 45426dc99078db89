// What scout.frag and trace.frag have found, in kilometres.
#pragma once

uniform sampler2D scouted, traced;

const float DEEPEST_CUT = 0.23; // How far the Mandelboxes may lie within the primitives.

// The distance to the ship at a pixel of this pass, or 0 beside it.
float traced_at(vec2 pixel) {
    vec2 hit = texelFetch(traced, ivec2(pixel / resolution * vec2(textureSize(traced, 0))), 0).xy;
    return hit.y > 0.0 ? hit.x : 0.0;
}
