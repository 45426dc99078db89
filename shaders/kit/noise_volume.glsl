// The 128 x 128 x 128 noise volume. It repeats every 1.0 along each axis.
#pragma once
#pragma part noise_volume

uniform sampler3D noise_volume;

// Both in [0, 1], with a mean near 0.5. x is four octaves of gradient noise, the largest a quarter
// of the volume across. y is billows: inverted Worley noise in three octaves from the same size.
vec2 volume_noise(vec3 p) { return textureLod(noise_volume, p, 0.0).rg; }
