// Distances to flat shapes, and the falloffs that turn them into light.
#pragma once

float segment_distance(vec2 p, vec2 from, vec2 to) {
    vec2 span = to - from;
    float along = clamp(dot(p - from, span) / max(dot(span, span), 1e-12), 0.0, 1.0);
    return distance(p, from + along * span);
}

// The squared distance, in radii, from the segment of a streak whose `local` came from quad_streak.
float streak_distance_sq(vec3 local) {
    vec2 offset = vec2(max(abs(local.x) - local.z, 0.0), local.y);
    return dot(offset, offset);
}

// Like a Gaussian of deviation 0.32, but exactly zero from distance 1, so a sprite has no edge.
// Its integral is pi / 4 over the disc, and 32 / 35 across it.
float bell(float distance_sq) {
    float fall = max(1.0 - distance_sq, 0.0);
    return fall * fall * fall;
}
