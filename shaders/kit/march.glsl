// The raymarcher. Whoever includes it defines `field`, anywhere after. See docs/distance-fields.md.
#pragma once
#include "kit/camera.glsl"
#include "lib/maths.glsl"

struct Probe {
    vec3 point;
    vec3 dir;        // Of the ray that asks, or zero if none does.
    float footprint; // The width of what is being sampled there. Finer detail may be left out.
};

// Negative inside a solid. Outside, how far the ray may safely go: a bound on the distance always
// will do, and a field that knows its own slope can use `dir` to allow more.
float field(Probe at);

struct March {
    vec3 origin, dir; // `dir` is unit length.
    vec2 span;        // The distances between which to look, as lib/hit.glsl gives them.
    float cone;       // The footprint at unit distance, such as camera_pixel_angle().
    int steps;        // A ray that uses them all is grazing something, and counts as a hit.
};

const float MARCH_MISS = 1e20;
const float MARCH_RELAXATION = 1.8; // The longest step, in safe distances.
const float MARCH_SKIN = 0.25;      // Rays stop this many footprints short of the surface.
const int MARCH_REFINEMENTS = 2;

float march_field(March ray, float t) {
    return field(Probe(ray.origin + t * ray.dir, ray.dir, t * ray.cone));
}

// False position between two samples (distance, height over the skin) on either side of the skin.
// Left where its last step fell, a hit would show the count of steps as ripples.
float march_refine(March ray, vec2 outside, vec2 inside) {
    float t = inside.x;
    for (int i = 0; inside.y < 0.0 && outside.y > 0.0; i++) {
        t = mix(outside.x, inside.x, outside.y / (outside.y - inside.y));
        if (i == MARCH_REFINEMENTS) break;
        vec2 middle = vec2(t, march_field(ray, t) - MARCH_SKIN * ray.cone * t);
        if (middle.y < 0.0)
            inside = middle;
        else
            outside = middle;
    }
    return t;
}

// The distance to the first surface, or MARCH_MISS. Steps are over-relaxed (Keinert et al.,
// "Enhanced Sphere Tracing", 2014), by as much as would just suit a plane at the slope last seen
// (Balint and Valasek 2018). One that leaves a gap between the two empty spheres is taken back.
//
// `graze` is for smoothing outlines: how many footprints outside the skin a ray that missed came at
// its closest (x), and how far along it that was (y).
float march(March ray, out vec2 graze) {
    graze = vec2(MARCH_MISS, 0.0);
    float t = max(ray.span.x, 0.0), room = 0.0, stride = 0.0, skin = MARCH_SKIN * ray.cone;
    vec2 inside = vec2(0.0);
    bool missed = t > ray.span.y;
    for (int i = 0; i < ray.steps && !missed; i++) {
        float next = t + stride, next_room = march_field(ray, next);
        inside = vec2(next, next_room - skin * next);
        bool gap = stride > room + max(inside.y, 0.0);
        if (!gap && inside.y < 0.0) break;
        float clearance = inside.y / (ray.cone * next + 1e-9);
        graze = !gap && clearance < graze.x ? vec2(clearance, next) : graze;

        float closing = max(stride + room - next_room, 1e-9);
        float relaxation = clamp(1.9 * stride / closing, 1.0, MARCH_RELAXATION);
        t = gap ? t : next;
        room = gap ? room : next_room;
        stride = gap ? room : room * relaxation;
        inside = vec2(t, 0.0);
        missed = t + room > ray.span.y;
        if (missed) break; // A software renderer leaves a loop only at its foot.
    }
    t = march_refine(ray, vec2(t, room - skin * t), inside);
    return missed || t > ray.span.y ? MARCH_MISS : t;
}

float march(March ray) {
    vec2 graze = vec2(0.0);
    return march(ray, graze);
}

// For gl_FragDepth, of a hit or a miss on a ray from the camera.
float march_depth(vec3 dir, float t) {
    return t < MARCH_MISS ? camera_depth(max(t * dot(dir, camera_basis[2]), camera_clip.x)) : 1.0;
}

// The field's slope over a tetrahedron about a footprint wide.
vec3 march_normal(vec3 point, float footprint) {
    vec3 slope = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec3 corner = vec3(i & 1, i >> 1, (i ^ (i >> 1)) & 1) * 2.0 - 1.0;
        slope += corner * field(Probe(point + 0.3 * footprint * corner, vec3(0.0), footprint));
    }
    return normalize(slope + vec3(0.0, 1e-12, 0.0)); // Up, where all four samples are equal.
}

// How much of a light is seen, from the ray's closest approach to anything as an angle (Quilez,
// "Soft Shadows in Raymarched SDFs"). `cone` is the penumbra's width in radians. Start the span
// above zero, clear of the surface.
float march_shadow(March ray) {
    float t = ray.span.x, closest = 1.0;
    for (int i = 0; i < ray.steps && t < ray.span.y && closest > 0.01; i++) {
        float room = march_field(ray, t), width = ray.cone * t;
        closest = min(closest, room / width);
        t += max(room, 0.5 * width);
        if (t >= ray.span.y || closest <= 0.01) break;
    }
    return smoothstep(0.01, 1.0, closest);
}

// How open a surface is to the sky within `reach`: 1 on a plane, and toward 0 in a crevice.
float march_occlusion(vec3 point, vec3 normal, float reach, int samples) {
    float open = 0.0;
    for (int i = 0; i < samples; i++, reach *= 0.4)
        open += saturate(field(Probe(point + reach * normal, vec3(0.0), 0.2 * reach)) / reach);
    return open / float(samples);
}
