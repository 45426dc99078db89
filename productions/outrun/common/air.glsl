// The story so far, and the light of the air, which all that shines reflects.
#pragma once
#include "kit/camera.glsl"
#include "lib/maths.glsl"

uniform float story;        // Beats since the title began.
uniform float thump;        // 1 on each kick, and dying away.
uniform float risen, dawn;  // From 0 to 1: the sun's climb, and the daylight.
uniform float travel, bend; // See story.c.
uniform vec4 lamp, car;     // See world.h.

const float ROAD = 64.0, KEY_CHANGE = 128.0, ASCENT = 144.0, END = 176.0; // Beats of the story.
const vec3 AQUA = vec3(0.008, 1.0, 1.0), ROSE = vec3(1.0, 0.04, 0.4);

float fourth(float x) { return square(x * x); }

vec3 air(vec3 dir) {
    float ahead = fourth(0.5 - 0.5 * dir.z), high = fourth(1.0 - abs(dir.y)), low = fourth(high);
    float blush = fourth(ahead) * low * (risen + 0.1);
    vec3 night = vec3(0.022, 0.006, 0.08) * high + ROSE * 0.3 * ahead * low * low;
    vec3 day = vec3(0.06, 0.035, 0.36) * high * (0.75 + 0.6 * high) + vec3(0.0, 0.42, 0.95) * low;
    day *= 1.0 - 0.8 * blush;
    return vec3(0.001, 0.0, 0.007) + mix(night, day, dawn) + ROSE * blush * 0.42;
}

// gl_Position for a point of the world. Nothing here has depth, so z only clips what is behind.
vec4 clip_position(vec3 point) {
    vec3 seen = camera_space(point);
    return vec4(seen.xy * camera_focal / vec2(frame_aspect(), 1.0), -0.1, seen.z);
}
