// Hashes and noise for building things on the CPU. The same arguments always give the same result.
#pragma once

#include <orrery/maths.h>
#include <stdint.h>

// PCG, as in Jarzynski and Olano, "Hash Functions for GPU Rendering" (2020). Equal to GLSL's.
uint32_t hash_pcg(uint32_t value);

// Random number `k` of the thing `id`, in [0, 1).
float hash_unit(uint32_t id, uint32_t k);

// The next number, in [low, high), of the sequence that `state` seeds.
// C leaves the order of a call's arguments open: draw each number in its own statement.
float random_between(uint32_t *state, float low, float high);
vec3s random_direction(uint32_t *state);

// Both in [0, 1], with features about one unit wide.
float noise_value(vec3s p);
float noise_fbm(vec3s p, int octaves);
