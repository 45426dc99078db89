// Fractured rock: Voronoi cells, squared off, each a plane of its own depth and tilt.
#pragma once
#include "lib/maths.glsl"
#include "lib/noise.glsl"

struct Facet {
    float height; // Within about +-1.
    float edge;   // Cells to the nearest crack.
    float middle; // Cells to the facet's middle.
    float dice;   // Its own number in [0, 1).
};

// Repeats every `period` cells.
Facet facet(vec2 p, vec2 period, float seed) {
    vec2 cell = floor(p), toward = vec2(0.0);
    vec3 winner = vec3(0.0);
    float nearest = 9.0, second = 9.0;
    for (int i = 0; i < 9; i++) {
        vec2 neighbour = cell + vec2(i % 3, i / 3) - 1.0;
        vec3 dice = lattice_vector(vec3(tiled_cell(neighbour, period), seed));
        vec2 offset = p - neighbour - dice.xy;
        float away = mix(length(offset), max(abs(offset.x), abs(offset.y)), 0.75);
        second = min(second, max(away, nearest));
        if (away < nearest) {
            nearest = away;
            winner = dice;
            toward = offset;
        }
    }
    vec3 plane = lattice_vector(winner * 1024.0) - 0.5;
    return Facet(1.4 * plane.z + dot(toward, plane.xy * vec2(1.7, 0.7)), second - nearest,
                 nearest, winner.z);
}

// Level beds of uneven thickness: in x how far this one stands out, from 0 to 1, and in y how far
// up it `height` is. They repeat every `period`.
vec2 bed(float height, float period) {
    float warped = height + 0.3 * sin(height * TAU * 0.25) + 0.15 * sin(height * TAU * 0.625 + 1.0);
    return vec2(hash(tiled_cell(floor(warped), period) + 3.0), fract(warped));
}

// Fractal noise in about +-0.7 that tiles, with `cells` cells across and up, both dividing 64.
float tiled_fbm(vec2 uv, float cells, int octaves) {
    float sum = 0.0;
    for (int i = 0; i < octaves; i++) {
        float period = cells * float(1 << i);
        sum += noise_gradient_tiled(vec3(uv * period, 0.37 + float(i)), period) / float(1 << i);
    }
    return sum;
}
