// Where the shaft of sun is.
#pragma once
#include "kit/weather.glsl"
#include "kit/camera.glsl"

uniform vec3 gap; // Where the sun comes in.
uniform mat4 sun_matrix;
uniform sampler2DShadow shadow_texture;

// The middle of the shaft, so far below the gap.
vec3 down_shaft(float drop) { return gap - sun * (drop / max(sun.y, 0.01)); }

// A point's place in the shadow map.
vec3 sun_view(vec3 point) { return 0.5 + 0.5 * (sun_matrix * vec4(point, 1.0)).xyz; }

float sunlit_at(vec3 place) {
    return max(abs(place.x - 0.5), abs(place.y - 0.5)) < 0.49
               ? textureLod(shadow_texture, place, 0.0)
               : 0.0;
}

// Where a ray from the eye is within the upright slab that holds the shaft, and above the ground.
vec2 shaft_span(vec3 dir) {
    vec3 across = vec3(-sun.z / max(sun.x, 0.01), 0.0, 1.0);
    float closing = dot(dir, across);
    vec2 span = dot(gap - camera_eye, across) + vec2(-0.9, 2.9);
    span /= abs(closing) > 1e-6 ? closing : 1e-6;
    float end = min(camera_eye.y / max(-dir.y, 1e-3), 24.0);
    return clamp(vec2(min(span.x, span.y), max(span.x, span.y)), 0.0, end);
}
