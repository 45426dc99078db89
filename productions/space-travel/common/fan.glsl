// A fan of quads round the direction of the world's origin, for a pass that needs only the part of
// the frame near a round thing there. For vertex shaders.
#pragma once
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "lib/maths.glsl"

uniform int spokes; // As many as the pass has quads.

// Which way this vertex's spoke points: x is level and y is up. A `squash` below 1 crowds the
// spokes toward the level.
vec2 fan_spoke(float squash) {
    // The last quad ends on the very vertices that the first starts from.
    int spoke = (int(quad_index()) + int(quad_corner().x > 0.0)) % spokes;
    vec2 even = rotate(vec2(1.0, 0.0), TAU * float(spoke) / float(spokes));
    return normalize(even * vec2(1.0, squash));
}

// The unit vector that lies `off_centre` radians along a spoke.
vec3 fan_direction(vec2 spoke, float off_centre) {
    vec3 inward = -normalize(camera_eye), level = normalize(vec3(-inward.z, 0.0, inward.x + 1e-9));
    vec3 outward = level * spoke.x + cross(level, inward) * spoke.y;
    return inward * cos(off_centre) + outward * sin(off_centre);
}

// gl_Position, for a fan that covers the angles from `inner` to `outer`.
vec4 fan_position(vec2 spoke, float inner, float outer) {
    vec3 dir = fan_direction(spoke, quad_corner().y > 0.0 ? outer : inner);
    return camera_matrix * vec4(camera_eye + dir * length(camera_eye), 1.0);
}
