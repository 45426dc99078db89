// The fighter's measurements, as fighter_mesh.c builds it, and the layout of its paint.
#pragma once

const vec3 FIGHTER_NOZZLE = vec3(0.74, 0.0, -2.15); // The left one.
const vec3 FIGHTER_FLAME = vec3(0.16, 0.5, 1.0);

// The paint holds the half plan in its left half, with x across, and the side view in its right
// half, with y across. Both have z upward, and this many units to the texture's side.
const float FIGHTER_PAINT_SPAN = 5.8;
const vec2 FIGHTER_PLAN_ORIGIN = vec2(0.0, 0.45), FIGHTER_SIDE_ORIGIN = vec2(0.7, 0.45);
