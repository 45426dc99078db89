// What the two passes that shade the land share.
#pragma once
#include "common/sky.glsl"
#include "ground.glsl"

uniform sampler2D land_light;

vec3 misted(vec3 light, vec3 dir, float amount) {
    return mix(light, 1.15 * haze_color + 0.02 * sun_color + 1.4 * haze_glow(dir), amount);
}
