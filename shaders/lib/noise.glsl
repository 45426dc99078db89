// Noise, with features about one unit wide.
#pragma once
#include "hash.glsl"

// A lattice point is hashed from one integer, so that its neighbours cost an addition each.
const uvec3 LATTICE_STRIDES = uvec3(0x8DA6B343u, 0xD8163841u, 0xCB1AB31Fu);

uint lattice_id(vec3 cell) {
    uvec3 parts = uvec3(ivec3(cell)) * LATTICE_STRIDES;
    return parts.x + parts.y + parts.z + 0x68E31DA4u;
}

uvec4 lattice_bits(uvec4 id) {
    id = (id ^ (id >> 15u)) * 0x2C1B3C6Du;
    return (id ^ (id >> 12u)) * 0x297A2D39u;
}

// The values at the four corners of a cell's bottom face, blended by `weight`.
float lattice_face(uint id, vec2 weight) {
    uvec2 stride = LATTICE_STRIDES.xy;
    uvec4 bits = lattice_bits(id + uvec4(0u, stride.x, stride.y, stride.x + stride.y));
    vec4 corners = vec4(ivec4(bits >> 8u));
    vec2 edges = mix(corners.xz, corners.yw, weight.x);
    return mix(edges.x, edges.y, weight.y) / 16777216.0;
}

// Value noise, in [0, 1].
float noise_value(vec2 p) {
    vec2 cell = floor(p);
    return lattice_face(lattice_id(vec3(cell, 0.0)), smoothstep(0.0, 1.0, p - cell));
}

float noise_value(vec3 p) {
    vec3 cell = floor(p), weight = smoothstep(0.0, 1.0, p - cell);
    uint id = lattice_id(cell);
    return mix(lattice_face(id, weight.xy), lattice_face(id + LATTICE_STRIDES.z, weight.xy),
               weight.z);
}

// A random vector in [0, 1) on each axis, for a lattice point.
vec3 lattice_vector(vec3 cell) {
    int bits = int(lattice_bits(uvec4(lattice_id(cell))).x >> 2u);
    return vec3(ivec3(bits, bits >> 10, bits >> 20) & 1023) / 1024.0;
}

// Perlin's gradient noise, within about +-0.7. It repeats every `period`, a whole number.
// It shows its lattice less than value noise does, and costs more.
float noise_gradient_tiled(vec3 p, float period) {
    vec3 cell = floor(p), f = p - cell;
    vec3 weight = f * f * f * (f * (6.0 * f - 15.0) + 10.0);
    float sum = 0.0;
    for (int i = 0; i < 8; i++) {
        vec3 corner = vec3(i & 1, (i >> 1) & 1, i >> 2);
        vec3 share = mix(1.0 - weight, weight, corner);
        vec3 slope = 2.0 * lattice_vector(tiled_cell(cell + corner, period)) - 1.0;
        sum += share.x * share.y * share.z * dot(slope, f - corner);
    }
    return sum;
}

// Worley noise: the distance to the nearest of the points, one to a cell; rarely above 1.
// It repeats every `period`, a whole number.
float noise_worley_tiled(vec3 p, float period) {
    vec3 cell = floor(p), f = p - cell;
    float nearest = 3.0;
    for (int i = 0; i < 27; i++) {
        vec3 neighbour = vec3(i % 3, i / 3 % 3, i / 9) - 1.0;
        vec3 offset = neighbour + lattice_vector(tiled_cell(cell + neighbour, period)) - f;
        nearest = min(nearest, dot(offset, offset));
    }
    return sqrt(nearest);
}

float noise_gradient(vec3 p) { return noise_gradient_tiled(p, 4096.0); }
float noise_worley(vec3 p) { return noise_worley_tiled(p, 4096.0); }

// Octaves of value noise at doubling frequency and halving amplitude, in [0, 1]. Each is turned
// against the last, so that their lattices do not line up.
float noise_fbm(vec2 p, int octaves) {
    const mat2 NEXT_OCTAVE = mat2(1.62, 1.21, -1.21, 1.62);
    float sum = 0.0, amplitude = 0.5;
    for (int i = 0; i < octaves; i++, amplitude *= 0.5) {
        sum += amplitude * noise_value(p);
        p = NEXT_OCTAVE * p + 5.3;
    }
    return sum / (1.0 - 2.0 * amplitude);
}

float noise_fbm(vec3 p, int octaves) {
    const mat3 NEXT_OCTAVE = mat3(2.0, -1.0, 2.0, 2.0, 2.0, -1.0, -1.0, 2.0, 2.0) * (2.02 / 3.0);
    float sum = 0.0, amplitude = 0.5;
    for (int i = 0; i < octaves; i++, amplitude *= 0.5) {
        sum += amplitude * noise_value(p);
        p = NEXT_OCTAVE * p + 5.3;
    }
    return sum / (1.0 - 2.0 * amplitude);
}
