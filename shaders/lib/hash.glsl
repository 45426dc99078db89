// Random numbers that depend only on their arguments. All results are in [0, 1).
#pragma once

// PCG, as in Jarzynski and Olano, "Hash Functions for GPU Rendering" (2020). Exact for any id.
uint hash_pcg(uint value) {
    uint state = value * 747796405u + 2891336453u;
    uint word = ((state >> ((state >> 28u) + 4u)) ^ state) * 277803737u;
    return (word >> 22u) ^ word;
}

// Random number `k` of the thing `id`. Equal to C's hash_unit.
float hash_unit(uint id, uint k) {
    return float(int(hash_pcg(id + hash_pcg(k)) >> 8u)) / 16777216.0;
}

// Three at once, for the price of one, in steps of 1/1024.
vec3 hash_unit3(uint id, uint k) {
    int bits = int(hash_pcg(id + hash_pcg(k)));
    return vec3(ivec3(bits, bits >> 10, bits >> 20) & 1023) / 1024.0;
}

// Float hashes, after the idea of Dave Hoskins's "Hash without Sine": fold, mix, multiply.
// Good for points about 1 apart, up to some tens of thousands. The digit counts the results.
vec3 hash3(vec3 p) {
    vec3 q = fract(p * vec3(0.1379, 0.1193, 0.1571) + vec3(0.31, 0.57, 0.83));
    q += dot(q, q.zxy + 41.47);
    return fract((q + q.yzx) * q.zxy);
}

float hash(vec3 p) { return hash3(p).x; }
float hash(vec2 p) { return hash3(p.xyx).x; }
float hash(float p) { return hash3(vec3(p)).x; }
vec2 hash2(vec2 p) { return hash3(p.xyx).xy; }

// The cell to hash, for a pattern that repeats. Both are whole numbers. A GPU divides by a rounded
// reciprocal, so its plain mod(47.0, 47.0) may be 47, and leave a seam.
float tiled_cell(float cell, float period) { return floor(mod(cell + 0.5, period)); }
vec2 tiled_cell(vec2 cell, vec2 period) { return floor(mod(cell + 0.5, period)); }
vec3 tiled_cell(vec3 cell, float period) { return floor(mod(cell + 0.5, period)); }

// An even scatter over neighbouring pixels, to offset the steps of a march: Jimenez's interleaved
// gradient noise (2014). It has a diagonal weave, so blur what it dithers.
float pixel_jitter(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}
