// Signed distances to solids, negative inside, and ways to join and repeat them. Solids are centred
// on zero. Each is exact unless it is called a bound: one that never overstates the distance.
#pragma once
#include "maths.glsl"

// ---- Solids ----

float sdf_sphere(vec3 p, float radius) { return length(p) - radius; }

float sdf_box(vec2 p, vec2 half_size) {
    vec2 beyond = abs(p) - half_size;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
}

float sdf_box(vec3 p, vec3 half_size) {
    vec3 beyond = abs(p) - half_size;
    return length(max(beyond, 0.0)) + min(max(beyond.x, max(beyond.y, beyond.z)), 0.0);
}

// About the y axis.
float sdf_cylinder(vec3 p, float radius, float half_height) {
    return sdf_box(vec2(length(p.xz), p.y), vec2(radius, half_height));
}

// About the y axis.
float sdf_torus(vec3 p, float ring_radius, float tube_radius) {
    return length(vec2(length(p.xz) - ring_radius, p.y)) - tube_radius;
}

// The hull of two spheres, given as centre and radius. Neither may hold the other.
float sdf_capsule(vec3 p, vec4 from, vec4 to) {
    float span = distance(from.xyz, to.xyz), taper = (to.w - from.w) / span;
    vec3 axis = (to.xyz - from.xyz) / span, offset = p - from.xyz;
    float along = dot(offset, axis), across = length(offset - along * axis);
    // Of all the spheres between the two, the nearest lies toward the thicker end.
    float nearest = clamp(along + across * taper * inversesqrt(1.0 - taper * taper), 0.0, span);
    return length(vec2(along - nearest, across)) - from.w - taper * nearest;
}

float sdf_capsule(vec3 p, vec3 from, vec3 to, float radius) {
    vec3 axis = to - from, offset = p - from;
    return length(offset - axis * saturate(dot(offset, axis) / length_sq(axis))) - radius;
}

// Lowe's Mandelbox (2010), by its running derivative: an estimate, good outside the solid. A
// negative `scale` fills a cube of half size 2. `core` is the squared radius within which the
// sphere fold stops growing, classically 0.25. In y is how near the orbit came to zero, squared.
// It folds at least once.
vec2 sdf_mandelbox(vec3 p, float scale, float core, int folds) {
    vec4 orbit = vec4(p, 1.0);
    float nearest = 1e9;
    do {
        orbit.xyz = 2.0 * clamp(orbit.xyz, -1.0, 1.0) - orbit.xyz;
        float radius_sq = length_sq(orbit.xyz);
        nearest = min(nearest, radius_sq);
        orbit =
            orbit * (vec4(vec3(scale), abs(scale)) / clamp(radius_sq, core, 1.0)) + vec4(p, 1.0);
    } while (--folds > 0);
    // A box about the orbit's end, in place of a sphere, gives the last fold flat faces.
    vec3 end = abs(orbit.xyz);
    return vec2((max(end.x, max(end.y, end.z)) - abs(scale - 1.0)) / orbit.w, nearest);
}

// ---- Joints, all bounds. The sharp ones are min(a, b), max(a, b) and max(a, -b). ----

// Rounded where the two distances are within `width` of each other.
float sdf_union_smooth(float a, float b, float width) { return smooth_min(a, b, width); }
float sdf_intersect_smooth(float a, float b, float width) { return -smooth_min(-a, -b, width); }
float sdf_subtract_smooth(float a, float b, float width) { return -smooth_min(-a, b, width); }

// With a flat bevel that reaches `width` along each of two faces that meet square. Where the faces
// are parallel it is steeper than a bound may be, unless the sum is halved, as it is here.
float sdf_union_chamfer(float a, float b, float width) {
    return min(min(a, b), 0.5 * (a + b - width));
}
float sdf_intersect_chamfer(float a, float b, float width) {
    return -sdf_union_chamfer(-a, -b, width);
}
float sdf_subtract_chamfer(float a, float b, float width) {
    return -sdf_union_chamfer(-a, b, width);
}

// ---- Repetition. Each moves `p` into the copy at zero, and returns which copy it was in. ----
// The distance stays true if the solid fits its cell and is symmetric about the cell's middle.

float sdf_repeat(inout float p, float period) {
    float cell = floor(p / period + 0.5);
    p -= cell * period;
    return cell;
}

vec2 sdf_repeat(inout vec2 p, vec2 period) {
    vec2 cell = floor(p / period + 0.5);
    p -= cell * period;
    return cell;
}

// Only the copies from `first` to `last`.
float sdf_repeat(inout float p, float period, float first, float last) {
    float cell = clamp(floor(p / period + 0.5), first, last);
    p -= cell * period;
    return cell;
}

// `count` copies round the origin, numbered anticlockwise from the one on +x.
float sdf_repeat_around(inout vec2 p, float count) {
    float cell = floor(atan(p.y, p.x + 1e-20) * count / TAU + 0.5);
    p = rotate(p, -cell * TAU / count);
    return mod(cell, count);
}
