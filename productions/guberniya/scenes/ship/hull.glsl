// The ship's field. Primitives give the silhouette: a stepped crown, a spire that hangs from it,
// and eight talons with eight fangs between. Each is the cut through a Mandelbox of its own.
#pragma once
#include "kit/march.glsl"
#include "lib/hit.glsl"
#include "lib/sdf.glsl"
#include "pose.glsl"

struct Part {
    float outline; // The distance to its primitives.
    float armour;  // Negative where plates cover the machinery.
    float depth;   // How far in the Mandelbox is carved.
    vec4 box;      // The point within the Mandelbox, and its scale.
    float zoom;    // Mandelbox units in a kilometre.
};

// `p` is outward, down and sideways from the hinge. It bows out, then curls in to a point.
Part talon(vec3 p) {
    const float LENGTH = 5.0;
    float along = p.y / LENGTH, slim = 1.0 - along * abs(along);
    float outward = p.x - p.y * (0.42 - 0.125 * p.y);
    float thick = 0.4 * (1.0 - along) + 0.01, wide = 0.74 * slim * (1.0 - 0.45 * along);
    float section = sdf_intersect_chamfer(abs(outward) - thick, p.z - wide, 0.7 * thick);
    float outline = 0.8 * max(section, max(-0.5 - p.y, p.y - LENGTH));

    // Long plates in chevrons, either side of an open trench.
    float joint = 0.02 - abs(fract((p.y + 1.3 * p.z) * 1.1) - 0.5) * 0.55;
    float armour = max(max(0.25 * thick - outward, 0.2 * wide - p.z), joint);
    return Part(outline, armour, 0.13, vec4(2.6 * p.z, 2.3 * p.y - 5.7, 4.7 + 2.6 * outward, 2.05), 3.0);
}

Part crown(vec3 p) {
    float ring = p.x;
    float tier = sdf_repeat(ring, 0.9, 3.0, 6.0);
    float tiers = sdf_box(vec2(ring, p.y - 1.2), vec2(0.36, 2.15 - 0.22 * tier));
    float disc = max(p.x - 5.4, abs(p.y - 1.2 - 0.0) - 2.0 + 0.24 * max(p.x, 2.0));
    // A fang hangs on each mirror between two talons.
    vec2 at = vec2(dot(p.xz, vec2(0.92387953, 0.38268343)) - 4.3, dot(p.xz, vec2(0.38268343, -0.92387953)));
    float fang = max(0.9 * max(abs(at.x + 0.12 * p.y) - 0.17 * (p.y + 2.1), at.y - 0.07 * (p.y + 2.1)), p.y - 1.0);
    return Part(min(min(tiers, disc), fang), 1.0, 0.17, vec4(1.5 * p.z, 1.5 * p.y - 3.0, 1.5 * p.x - 3.2, 2.2), 1.5);
}

Part spire(vec3 p) {
    float height = max(p.y - HEART_Y - 0.3, 0.0);
    float outline = 0.7 * max(p.x - 0.05 - height * (0.1 + 0.19 * height), max(HEART_Y + 0.3 - p.y, p.y));
    return Part(outline, 1.0, 0.16, vec4(2.2 * p.zx, 2.2 * p.y + 2.0, 2.3), 2.2);
}

// The nearest part, and in `other` the distance to the next.
Part nearest_part(vec3 point, out float other) {
    vec3 p = vec3(wedge(point.xz), point.y).xzy;
    vec2 hinged = rotate(vec2(p.x - 2.05, -p.y), mix(-0.15, 0.42, spread));
    Part a = talon(vec3(hinged, p.z)), b = crown(p), c = spire(p);
    other = max(min(a.outline, b.outline), min(max(a.outline, b.outline), c.outline));
    if (b.outline < a.outline) a = b;
    if (c.outline < a.outline) a = c;
    return a;
}

// The distances between which a ray from `origin` may meet the ship.
vec2 hull_span(vec3 origin, vec3 dir) {
    return hit_box(origin, dir, vec3(-6.0, -5.2, -6.0), vec3(6.0, 1.2, 6.0));
}
