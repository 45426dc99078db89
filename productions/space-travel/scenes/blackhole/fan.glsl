// A pass that needs only part of the frame draws a fan of quads round the hole. For vertex shaders.
#pragma once
#include "kit/quad.glsl"
#include "ray.glsl"

uniform int spokes;

// The unit vector of this vertex's spoke. A `squash` below 1 crowds them toward the disc's plane.
vec2 fan_spoke(float squash) {
    // The last quad ends on the very vertices that the first starts from.
    int spoke = (int(quad_index()) + int(quad_corner().x > 0.0)) % spokes;
    return normalize(rotate(vec2(1.0, 0.0), TAU * float(spoke) / float(spokes)) * vec2(1.0, squash));
}

vec4 fan_position(vec2 spoke, float off_centre) {
    return camera_matrix * vec4(camera_eye + 10.0 * direction_off_hole(spoke, off_centre), 1.0);
}

// The angle from the hole at which the camera sees rays of this impact parameter.
float fan_angle(float impact) {
    float nearness = lensing / length(camera_eye);
    return asin(min(impact * nearness * sqrt(1.0 - nearness), 1.0));
}
