// The scene's space. Its origin is where the camera crosses the rings, which lie in y = 0, and a
// unit is about a boulder. Close by they have a thickness, and are made of stones.
#pragma once
#include "common/ringed_giant.glsl"

uniform vec4 planet;     // Its centre and radius.
uniform float thickness; // Of the rings.
uniform vec3 sun;        // Toward it.
uniform float sun_intensity;

vec3 planet_space(vec3 point) { return (point - planet.xyz) / planet.w; }

// 0 on the rings' sunlit face and 1 on the other.
float sunk_at(float height) { return saturate(0.5 - height * sign(sun.y) / thickness); }
