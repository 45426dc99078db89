// A near rock: its variant's baked craters, and from close by the regolith laid over them.
#pragma once
#include "common/fighter_shape.glsl"
#include "rock.glsl"

uniform sampler2D regolith;
uniform vec4 exhaust; // Where the fighter's flames are, and their strength.

// The regolith's slope in xyz and its horizon in w. The tile is projected along each axis that the
// rock's `side` faces, seldom more than one. `p` and `footprint` are in widths of the tile.
vec4 regolith_at(vec3 p, vec3 side, float footprint) {
    float mip = log2(1.2 * footprint * REGOLITH_SIZE), strength = saturate(0.7 * (5.0 - mip));
    mip = quality == 0 ? round(mip) : mip; // One level costs half of two.
    vec3 facing = abs(side) + 1e-4;
    vec3 shares = max(facing / max(facing.x, max(facing.y, facing.z)) - 0.85, 0.0);
    shares *= strength / length(shares);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 3 && shares != vec3(0.0); i++) {
        vec3 axis = shares.x > 0.0 ? vec3(1, 0, 0) : shares.y > 0.0 ? vec3(0, 1, 0) : vec3(0, 0, 1);
        vec3 tile = textureLod(regolith, vec2(dot(p, axis.yzx), dot(p, axis.zxy)), mip).rgb;
        vec2 slope = (tile.xy - 0.5) / 0.4;
        sum += dot(shares, axis) * vec4(slope.x * axis.yzx + slope.y * axis.zxy, 0.5 * tile.z);
        shares *= 1.0 - axis;
    }
    return sum;
}

// A `plain` one looks up its shadow only once.
vec4 near_rock(bool plain) {
    float size = length(rock_axes[0]), tiles = 0.5 + size / 27.0;
    vec4 surface = rock_surface();
    vec3 side = textureLod(rock_surfaces, rock_uv(), 3.0).xyz - 0.5;

    // From close by the same tile, much smaller, is gravel. A loop, as a branch saves nothing.
    float footprint = tiles * footprint_of(model_point);
    vec4 ground = vec4(0.0);
    for (float scale = 1.0, share = rock_kind.z; scale < 9.0 && share > 0.0; scale *= 6.3) {
        ground += share * regolith_at(scale * tiles * model_point, side, scale * footprint);
        share *= 0.75 * ease(1.4, 0.6, footprint * REGOLITH_SIZE);
    }

    vec3 broad = normalize(rock_axes * (surface.xyz - 0.499));
    vec3 slope = rock_axes * ground.xyz / size;
    vec3 normal = normalize(broad - slope + broad * dot(slope, broad));
    vec3 position = rock_origin + rock_axes * model_point, to_eye = camera_eye - position;
    float distance = length(to_eye);

    vec3 probe = shadow_probe(position);
    float sun = plain ? shadow_in_air(probe + 0.2 * broad) : shadow(probe, broad);
    sun *= ease(-0.12, 0.12, dot(normal, to_sun) + 0.08 - ground.w);
    vec3 albedo = rock_albedo(rock_kind.y, surface.a) * (1.0 - min(ground.w, 0.7));
    vec3 light = rock_light(albedo, normal, to_eye / distance, sun * sun_tint(distance));

    vec3 to_flame = exhaust.xyz - position;
    float reach_sq = 8.0 + length_sq(to_flame);
    float glow = 22.0 * rock_kind.z * exhaust.w / (reach_sq * sqrt(reach_sq));
    light += albedo * FIGHTER_FLAME * glow * max(dot(normal, to_flame), 0.0);
    return layer_encode(light) * through_dust(distance);
}
