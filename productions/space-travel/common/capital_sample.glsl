// Turns one sample of the surveyed hulls into light.
#pragma once
#include "capital_shading.glsl"
#include "capital_surface.glsl"
#include "kit/camera.glsl"
#include "kit/layer.glsl"

uniform vec4 ships[12]; // Where each is, and its heat. As many as CAPITAL_MOST_SHIPS.
uniform float sunward_ships[12]; // For each: see capital_sunward_of in capital_state.h.

// How much sun gets past the `others` to a point of the world. Each casts the same shadow.
float past_ships(vec3 point, int others) {
    const float FARTHEST = 0.999; // Behind all of a ship, but before the map's empty texels.
    float light = 1.0;
    for (; others > 0; others >>= 4) {
        vec3 place = shadow_place(point - ships[(others & 15) - 1].xyz);
        light *= textureLod(sun_depth, vec3(place.xy, min(place.z, FARTHEST)), 0.0);
    }
    return light;
}

// As layer_encode gives it. If it is `calm`, all that one ship does to another is compiled out, and
// so is the heat of the jump.
vec4 light_sample(ivec2 texel, bool calm) {
    float depth = texelFetch(surface_depth, texel, 0).r;
    HullSurface surface = surface_fetch(texel);
    int number = depth < 1.0 ? surface.ship : 0;
    vec4 ship = vec4(ships[number].xyz, calm ? 0.0 : ships[number].w);
    vec2 point = screen_point((vec2(texel) + 0.5) / float(surface_scale));
    vec3 sight = camera_basis * vec3(point / camera_focal, 1.0) * camera_z(depth);

    vec3 p = camera_eye - ship.xyz + sight;
    p.z = SHIP_BOW + (p.z - SHIP_BOW) / (1.0 + MOST_STRETCH * square(square(ship.w)));
    float day = calm ? 1.0 : past_ships(camera_eye + sight, int(sunward_ships[number]));
    Neighbours others = Neighbours(day, calm ? 0.0 : flash.w);
    vec3 light = hull_light(p, surface.normal, surface.paint, sight, ship.w, others);
    return depth < 1.0 ? layer_encode(light) : vec4(0.0);
}
