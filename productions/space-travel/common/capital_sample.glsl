// Turns one sample of the surveyed hulls into light.
#pragma once
#include "capital_shading.glsl"
#include "capital_surface.glsl"
#include "kit/camera.glsl"
#include "kit/layer.glsl"

uniform vec4 ships[12]; // Where each is, and its heat. As many as CAPITAL_MOST_SHIPS.

// As layer_encode gives it, for a point `nudge` pixels across its face from the sample.
vec4 light_sample(ivec2 texel, float nudge) {
    float depth = texelFetch(surface_depth, texel, 0).r;
    HullSurface surface = surface_fetch(texel);
    vec4 ship = ships[depth < 1.0 ? surface.ship : 0];
    vec2 point = screen_point((vec2(texel) + 0.5) / float(surface_scale));
    vec3 ray = camera_basis * vec3(point / camera_focal, 1.0);
    vec3 moved = ray + (camera_basis[0] + camera_basis[1]) * nudge * camera_pixel_angle();
    float slide = min(dot(ray, surface.normal), -0.02) / min(dot(moved, surface.normal), -0.02);
    vec3 sight = moved * slide * camera_z(depth);

    vec3 p = camera_eye - ship.xyz + sight;
    p.z = SHIP_BOW + (p.z - SHIP_BOW) / (1.0 + MOST_STRETCH * square(square(ship.w)));
    vec3 light = hull_light(p, surface.normal, surface.paint, sight, ship.w);
    return depth < 1.0 ? layer_encode(light) : vec4(0.0);
}
