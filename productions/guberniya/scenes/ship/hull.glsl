// The ship's field. Primitives give the silhouette: a stepped crown, a spire that hangs from it,
// and eight talons. Each is the cut through a Mandelbox of its own.
#pragma once
#include "common/detail.glsl"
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

// A coordinate that runs to and fro within `reach` of zero, so that one Mandelbox fills any length.
float to_and_fro(float x, float reach) { return abs(mod(x, 4.0 * reach) - 2.0 * reach) - reach; }

// `p` is outward, down and sideways from the hinge. It juts to an elbow, then cuts in to a point,
// in sections that overlap like the joints of a gauntlet.
Part talon(vec3 p) {
    const float LENGTH = 5.1;
    float along = p.y / LENGTH, left = 1.0 - along;
    float outward = p.x - min(min(0.4 * p.y, 0.62 - 0.1 * p.y), 1.86 - 0.53 * p.y);
    float joint = fract((p.y + 0.9 * p.z) * 1.3), flare = min(joint, 6.0 - 6.0 * joint);
    float thick = 0.44 * left + 0.01 + 0.05 * flare * left;
    float wide = min(0.72, 1.05 * left) * (0.9 + 0.1 * flare);
    float section = sdf_intersect_chamfer(abs(outward) - thick, p.z - wide, 0.6 * thick);
    float outline = 0.8 * max(section, max(-0.5 - p.y, p.y - LENGTH));

    // The plates lie either side of an open trench.
    float armour = max(max(0.1 * thick - outward, 0.24 * wide - p.z), 0.5 * (0.1 - joint));
    vec3 inside = vec3(6.0 * p.z, to_and_fro(6.0 * p.y, 4.6), 1.9 + 3.5 * abs(outward));
    return Part(outline, armour, 0.005 + 0.2 * left, vec4(inside, 2.42), 6.0);
}

Part crown(vec3 p) {
    float ring = p.x, tier = sdf_repeat(ring, 0.62, 4.0, 6.0);
    float tiers = sdf_box(vec2(ring, p.y - 1.2), vec2(0.2, 2.3 - 0.14 * tier));
    float bastion = clamp(0.5 * abs(p.z - 1.0) + abs(fract(1.5 * p.z) - 0.5), 0.3, 0.9);
    float rim = 0.55 * (p.x - 5.3 + 1.3 * bastion);
    float disc = max(rim, abs(p.y - 1.2) - 1.95 + 0.2 * max(p.x, 2.0));
    vec3 inside =
        vec3(to_and_fro(4.5 * p.z, 4.5), to_and_fro(4.5 * p.y, 4.5), to_and_fro(4.5 * p.x, 4.5));
    return Part(min(tiers, disc), 1.0, 0.1, vec4(inside, 2.2), 4.5);
}

Part spire(vec3 p) {
    float height = max(p.y - HEART_Y - 0.2, 0.0);
    float radius = 0.05 + height * (0.1 + 0.17 * height);
    float outline = 0.7 * max(p.x - radius, max(HEART_Y + 0.2 - p.y, p.y));
    return Part(outline, 1.0, 0.12, vec4(3.6 * p.zx, 3.6 * p.y + 5.0, 2.3), 3.6);
}

// The nearest part, and in `other` the distance to the next.
Part nearest_part(vec3 point, out float other) {
    vec3 p = vec3(wedge(point.xz), point.y).xzy;
    vec2 hinged = turned(vec2(p.x - 2.05, -p.y), talon_turn);
    Part a = talon(vec3(hinged, p.z)), b = crown(p), c = spire(p);
    other = max(min(a.outline, b.outline), min(max(a.outline, b.outline), c.outline));
    if (b.outline < a.outline) a = b;
    if (c.outline < a.outline) a = c;
    return a;
}

// The distances between which a ray from `origin` may meet the ship.
vec2 hull_span(vec3 origin, vec3 dir) {
    return hit_box(origin, dir, vec3(-6.0, -5.3, -6.0), vec3(6.0, 1.2, 6.0));
}
