// Light in a participating medium.
#pragma once

// The Henyey-Greenstein phase function, scaled so that its mean over the sphere is 1.
// `cosine` is between the view ray and the direction to the light; `g` above 0 scatters forward.
float henyey_greenstein(float cosine, float g) {
    float x = 1.0 + g * g - 2.0 * g * cosine;
    return (1.0 - g * g) / (x * sqrt(x));
}

// What a ray has gathered so far, front to back: light in rgb, and in a the transmittance.
const vec4 VOLUME_CLEAR = vec4(0.0, 0.0, 0.0, 1.0);

// Adds a stretch in which `source` and `extinction`, both per unit length, are constant. It is
// exact for any length, which a plain sum is not (Hillaire, "Physically Based and Unified
// Volumetric Rendering in Frostbite", 2015).
vec4 volume_step(vec4 ray, vec3 source, float extinction, float step_length) {
    float depth = extinction * step_length, through = exp(-depth);
    // In thin gas 1 - through is all rounding, so there the series stands in for it.
    float mean_through = depth > 0.02 ? (1.0 - through) / depth : 1.0 - 0.5 * depth;
    return vec4(ray.rgb + ray.a * source * step_length * mean_through, ray.a * through);
}
