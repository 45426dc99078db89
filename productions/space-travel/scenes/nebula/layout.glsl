// Where things are in the nebula. The camera flies toward -z, and the floor lies near y = -70.
#pragma once
#include "lib/maths.glsl"

uniform vec3 cluster; // The middle of the young stars that light everything.
uniform float swell;  // Their brightness: 1, until we dash toward them.

struct Pillar {
    vec3 foot, head;
    float girth, crown; // The radii of the foot and of the head.
};

const int PILLAR_COUNT = 8;
const Pillar PILLARS[PILLAR_COUNT] = Pillar[](
    Pillar(vec3(-72, -80, 0), vec3(-33, 55, 0), 21.0, 10.0),
    Pillar(vec3(-6, -80, -8), vec3(25, 24, -8), 15.0, 6.5),
    Pillar(vec3(48, -80, 8), vec3(70, -12, 0), 13.0, 5.0),
    Pillar(vec3(-74, -80, 62), vec3(-58, -34, 56), 14.0, 5.0),
    Pillar(vec3(118, -80, -84), vec3(146, -8, -96), 25.0, 8.0),
    Pillar(vec3(-165, -80, -60), vec3(-140, 20, -80), 30.0, 10.0),
    Pillar(vec3(-40, -80, -110), vec3(-16, 8, -112), 20.0, 7.5),
    Pillar(vec3(48, -80, -120), vec3(62, -16, -118), 20.0, 7.0));

// The baked volumes cover all of space: their voxels are finest round the pillars, and grow
// without limit away from them. So there is no box to see.
const vec3 FIELD_CENTRE = vec3(-5.0, -5.0, 0.0);
const vec3 FIELD_REACH = vec3(115.0, 90.0, 75.0);
const float VEIL_Z = -2.0; // The plane of the three great pillars.
const float FAR = 460.0; // No ray goes further.

vec3 field_uvw(vec3 p) {
    vec3 q = p - FIELD_CENTRE;
    return 0.5 + 0.5 * q * inversesqrt(q * q + FIELD_REACH * FIELD_REACH);
}

vec3 field_point(vec3 uvw) {
    vec3 u = 2.0 * uvw - 1.0;
    return FIELD_CENTRE + FIELD_REACH * u * inversesqrt(1.0 - u * u);
}

const vec3 UPWIND = vec3(0.36, 0.92, -0.15); // Roughly toward the cluster.

// Turns +y toward the cluster, and squeezes that axis so that detail is drawn out along it.
vec3 wind_space(vec3 p) {
    return vec3(dot(p, vec3(0.88, -0.44, 0.18)), 0.62 * dot(p, vec3(0.47, 0.85, -0.24)),
                dot(p, vec3(-0.05, 0.30, 0.95)));
}

// How far a direction is from the heart of the cavity: 0 there, and about 1 at its edge.
float cavity_edge(vec3 dir) {
    return 0.95 * length((dir - vec3(0.08, 0.5, -0.86)) * vec3(0.88, 1.3, 0.6));
}

// The Hubble palette: oxygen glows teal near the cluster, hydrogen and sulphur gold further out.
vec3 gas_color(float away) {
    vec3 inner = mix(vec3(0.15, 0.48, 0.95), vec3(0.08, 0.42, 0.6), ease(0.0, 0.55, away));
    vec3 outer = mix(vec3(1.1, 0.48, 0.08), vec3(0.7, 0.13, 0.03), ease(0.85, 1.3, away));
    return mix(inner, outer, ease(0.52, 0.88, away));
}
