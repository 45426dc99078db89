// What the two passes that shade the land share.
#pragma once
#include "common/sky.glsl"
#include "ground.glsl"

// Detail is as fine as the frame can show, and supersampling then only smooths it.
float land_pixel_angle() { return max(detail_angle(), 0.65 * camera_pixel_angle()); }

// `light` through haze of this clarity, and through the mist and shadows that light.frag found.
vec3 veiled(vec3 light, vec3 dir, float clarity, vec3 soft) {
    vec3 glow = haze_glow(dir) * soft.z;
    light = mix(haze_color + glow, light, clarity);
    return mix(light, 1.15 * haze_color + 0.02 * sun_color * soft.z + 1.4 * glow, soft.y);
}
