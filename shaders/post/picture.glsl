// The post chain's input.
#pragma once

uniform sampler2D picture;
uniform float exposure = 1.0; // [0, 16] Multiplies the light before tone mapping

// Within what a half float holds. One NaN or infinity would otherwise bloom over the whole frame.
vec3 finite_light(vec3 light) {
    return mix(vec3(0.0), min(light, 60000.0), greaterThan(light, vec3(0.0)));
}
