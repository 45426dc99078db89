// For the vertex shader of the chain's last pass. It covers the frame, and works out once what all
// the pixels share: without a GPU, ten uniforms cost a pixel as much as a tap, and flat inputs nothing.
#pragma once

#include "kit/cover.glsl"
#include "lib/hash.glsl"
#include "picture.glsl"

uniform float glow_strength;
uniform float aberration = 0.3; // [0, 8] How far red drifts out at the corners, in 1/1000 frames
uniform float vignette = 0.3;   // [0, 1] Darkening at the corners
uniform float grain = 0.012;    // [0, 0.25] Film grain, which also dithers away banding

flat out vec2 to_frame, to_glow; // From pixels to texture coordinates.
flat out float corner_drift, corner_shade, light_gain, glow_gain, grain_gain;
flat out uint grain_seed;

void set_up_developing() {
    to_frame = 1.0 / resolution;
    to_glow = 0.25 / ceil(resolution / 4.0);
    corner_drift = 0.001 * aberration;
    corner_shade = vignette;
    light_gain = exposure;
    glow_gain = exposure * glow_strength;
    grain_gain = grain;
    grain_seed = hash_pcg(uint(int(time * 240.0 + 0.5)));
    gl_Position = covering_corner();
}
