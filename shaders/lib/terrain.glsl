// Height fields. A vec3 here is a height in x and its slope in yz. See docs/terrain.md.
#pragma once
#include "maths.glsl"
#include "noise.glsl"

// Even random numbers in [0, 1) at the corners (0, 0), (1, 0), (0, 1) and (1, 1) of a cell.
vec4 terrain_corners(vec2 cell) {
    uvec2 stride = LATTICE_STRIDES.xy;
    uvec4 ids = lattice_id(vec3(cell, 0.0)) + uvec4(0u, stride.x, stride.y, stride.x + stride.y);
    return vec4(ivec4(lattice_bits(ids) >> 8u)) / 16777216.0;
}

// A quintic blend of four corners, and its analytic derivatives.
vec3 terrain_blend(vec4 corners, vec2 f) {
    vec2 weight = f * f * f * (f * (6.0 * f - 15.0) + 10.0), rest = f * (1.0 - f);
    vec2 rows = mix(corners.xz, corners.yw, weight.x);
    vec2 rises = vec2(mix(corners.y - corners.x, corners.w - corners.z, weight.y), rows.y - rows.x);
    return vec3(mix(rows.x, rows.y, weight.y), 30.0 * rest * rest * rises);
}

// Value noise in [0, 1].
vec3 terrain_noise(vec2 p) { return terrain_blend(terrain_corners(floor(p)), fract(p)); }

// Value noise whose lattice heights are exponentially distributed with a mean of 1: much low
// ground and a few great peaks (after Parberry, "Designer Worlds", 2014).
vec3 terrain_noise_exponential(vec2 p) {
    return terrain_blend(-log(1.0 - terrain_corners(floor(p))), fract(p));
}

// Octaves of that, each turned against the last and `gain` times as high. The mean is 1.
vec3 terrain_fbm(vec2 p, int octaves, float gain) {
    const mat2 NEXT_OCTAVE = mat2(1.62, 1.21, -1.21, 1.62);
    mat2 turn = mat2(1.0);
    vec3 sum = vec3(0.0);
    float amplitude = 1.0, total = 0.0;
    for (int i = 0; i < octaves; i++, amplitude *= gain) {
        vec3 octave = terrain_noise_exponential(turn * p + 5.3 * float(i));
        sum += amplitude * vec3(octave.x, octave.yz * turn);
        total += amplitude;
        turn = NEXT_OCTAVE * turn;
    }
    return sum / total;
}

// Sharp ribs and gullies within +-0.25, about one unit apart, that run along `slope`. Add the
// result's slope before asking for a finer octave, and they branch as streams do. Each corner of
// the lattice starts a wave, and their phases are blended (Tricard et al., "Procedural Phasor
// Noise", 2019). The slope returned is that of the wave alone.
vec3 terrain_gullies(vec2 p, vec2 slope) {
    const float CELL = 1.6;
    vec2 across = vec2(-slope.y, slope.x) * inversesqrt(length_sq(slope) + 1e-8);
    vec2 f = fract(p / CELL), blend = smoothstep(0.0, 1.0, f);
    vec4 phases = TAU * (terrain_corners(floor(p / CELL)) + CELL * dot(f, across) -
                         CELL * vec4(0.0, across, across.x + across.y));
    vec4 weights = vec2(1.0 - blend.x, blend.x).xyxy * vec2(1.0 - blend.y, blend.y).xxyy;
    vec2 wave = vec2(dot(weights, cos(phases)), dot(weights, sin(phases)));
    wave /= max(length(wave), 0.45);
    return vec3(asin(0.995 * wave.x) / TAU, -across * clamp(3.0 * wave.y, -1.0, 1.0));
}

// How far a ray may step from `gap` above the ground, for a raymarcher's field. It strides where
// the ground falls away from it and creeps where it rises. `margin` is the slope to allow for
// beyond that: the rougher the land, the more.
float terrain_room(float gap, vec2 slope, vec3 dir, float margin) {
    return gap / (margin + max(dot(slope, dir.xz) - dir.y, 0.0));
}
