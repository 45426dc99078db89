// Two skies and one lens. A ray that passes the mouth is bent round it and sees our own sky; one
// that enters comes out in the other, turned further the nearer it was to the rim. Each sky has a
// shader of its own, which lens.vert spreads over its side of the rim.
#pragma once
#include "kit/sky.glsl"
#include "lib/noise.glsl"
#include "mouth.glsl"

uniform sampler2D gas_light;

flat in vec3 axis;
flat in float ring_glow;

// The angle from the axis at which a ray leaves, that came at `angle` from it. Each sky defines it.
float leaving_angle(float angle);

// Near the rim light circles the throat, so both skies repeat there in ever thinner rings.
float circling_at(float rim) { return -log(abs(1.0 - rim * rim) / (1.0 + rim * rim) + 1e-4); }

struct Bent {
    vec3 aside;   // From the axis toward the ray.
    vec3 dir;     // As it leaves.
    float rim;    // Its angle from the axis as it came, as a share of the rim's.
    float turn;   // Its angle from the axis as it leaves.
    float spread; // The angle of sky that its pixel covers.
};

// This pixel's ray. `side` is -1 within the mouth, and 1 outside it.
Bent bent_ray(float side) {
    vec3 dir = camera_ray(gl_FragCoord.xy);
    vec3 aside = dir - axis * dot(dir, axis);
    float sine = length(aside) + 1e-9;
    float angle = atan(sine, dot(dir, axis)), turn = leaving_angle(angle);
    aside /= sine;
    float neighbour = abs(angle + side * camera_pixel_angle());
    float spread = max(abs(leaving_angle(neighbour) - turn), camera_pixel_angle() / far_zoom);
    return Bent(aside, axis * cos(turn) + aside * sin(turn), angle / mouth_angle, turn, spread);
}

// A hairline, broken into caustics that drift round it.
vec3 photon_ring(float rim, vec3 aside) {
    float width = (0.0004 + 0.7 * camera_pixel_angle()) / mouth_angle;
    float caustics = noise_value(1.9 * (aside * camera_basis).xy + 0.3 * time);
    float line = exp(-square((rim - 1.0) / width)) * 0.003 / (width * mouth_angle);
    float glow = exp(-abs(rim - 1.0) / (rim < 1.0 ? 0.05 : 0.012));
    line *= 0.015 + 2.2 * square(square(caustics));
    line *= 1.0 - 0.8 * throat;
    // As it passes the eye it flares, and spreads out over the join of vortex and throat.
    float passing = throat * caustics * caustics * exp(-abs(rim - 1.0) / 0.035);
    vec3 light = ICE * line + vec3(0.005, 0.02, 0.05) * glow + 0.3 * (TEAL + 0.2 * ICE) * passing;
    return light * ring_glow;
}

// A sky's `light`, with all that lies in front of it.
vec4 behind_gas(vec3 light, Bent ray) {
    vec4 gas = textureLod(gas_light, gl_FragCoord.xy / resolution, 0.0);
    return vec4(light * (1.0 - gas.a) + gas.rgb + photon_ring(ray.rim, ray.aside), 1.0);
}
