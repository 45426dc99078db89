#include <orrery/noise.h>

uint32_t hash_pcg(uint32_t value) {
    uint32_t state = value * 747796405U + 2891336453U;
    uint32_t word = ((state >> ((state >> 28) + 4)) ^ state) * 277803737U;
    return (word >> 22) ^ word;
}

// 24 bits are all that a float holds exactly.
static float to_unit(uint32_t bits) { return (float)(bits >> 8) / 16777216.0f; }

float hash_unit(uint32_t id, uint32_t k) { return to_unit(hash_pcg(id + hash_pcg(k))); }

float random_between(uint32_t *state, float low, float high) {
    *state += 0x9E3779B9U;
    return mix(low, high, to_unit(hash_pcg(*state)));
}

vec3s random_direction(uint32_t *state) {
    float azimuth = random_between(state, 0, TAU);
    return vec3_from_angles(azimuth, asinf(random_between(state, -1, 1)));
}

float noise_value(vec3s p) {
    int cell[3];
    float eased[3], sum = 0;
    for (int axis = 0; axis < 3; axis++) {
        cell[axis] = (int)floorf(p.raw[axis]);
        eased[axis] = smoothstep(0, 1, fract(p.raw[axis]));
    }
    for (int corner = 0; corner < 8; corner++) {
        uint32_t bits = 0;
        float weight = 1;
        for (int axis = 0; axis < 3; axis++) {
            int side = (corner >> axis) & 1;
            bits = hash_pcg(bits + (uint32_t)(cell[axis] + side));
            weight *= side ? eased[axis] : 1 - eased[axis];
        }
        sum += weight * to_unit(bits);
    }
    return sum;
}

float noise_fbm(vec3s p, int octaves) {
    float sum = 0, total = 0, amplitude = 1;
    for (int octave = 0; octave < octaves; octave++) {
        sum += amplitude * noise_value(p);
        total += amplitude;
        amplitude *= 0.5f;
        p = VEC3(2.03f * p.y + 5.2f, 2.03f * p.z + 1.3f, 2.03f * p.x + 7.7f);
    }
    return sum / total;
}
