// Shades the fighter's hull. A scene's fragment shader defines fighter_surroundings, and calls
// fighter_shade with its own sun:
//
//     vec3 sunlight = SUN_COLOR * shadow(surface_position, normalize(surface_normal));
//     frag_color = layer_encode(fighter_shade(to_sun, sunlight));
#pragma once
#include "fighter_shape.glsl"
#include "kit/camera.glsl"
#include "kit/surface.glsl"
#include "lib/bump.glsl"
#include "lib/lighting.glsl"
#include "lib/maths.glsl"

uniform sampler2D fighter_paint;

// The light that arrives from `dir`, without the sun's disc: as it is when `blur` is 0, and
// averaged over the hemisphere when it is 1. It is called twice for each pixel.
vec3 fighter_surroundings(vec3 dir, float blur);

const int FIGHTER_PAINT = 0, FIGHTER_METAL = 1, FIGHTER_CARBON = 2;
const int FIGHTER_GLASS = 3, FIGHTER_FIRE = 4;

// `p` and `normal` are on the left half. Steep faces take the side view, and the rest the plan.
vec4 fighter_paint_at(vec3 p, vec3 normal) {
    // The winglets borrow the paint of the fins.
    bool outboard = p.x > 2.0, fin = p.y > 0.42 && p.x > 0.6;
    vec2 from_side = outboard ? vec2(0.42 - p.y, p.z - 1.6) : p.yz;
    vec4 plan = texture(fighter_paint, FIGHTER_PLAN_ORIGIN + p.xz / FIGHTER_PAINT_SPAN);
    vec4 side = texture(fighter_paint, FIGHTER_SIDE_ORIGIN + from_side / FIGHTER_PAINT_SPAN);
    float steep = smoothstep(0.8, 0.84, abs(normal.x)) * float(p.x < 1.3 || p.y < -0.3);
    return mix(plan, side, fin ? 1.0 : steep);
}

// The share of the sky that a tube hides. It lies along z at `x`, between the two `ends`.
float fighter_tube_cover(vec3 p, vec3 normal, float x, vec2 ends, float radius) {
    vec3 to_axis = vec3(x, 0.0, clamp(p.z, ends.x, ends.y)) - p;
    float distance_sq = max(length_sq(to_axis), radius * radius);
    return saturate((dot(normal, to_axis) + 0.5 * radius) * radius / distance_sq);
}

// How much of the sky is left, between the fuselage and the engine.
float fighter_openness(vec3 p, vec3 normal) {
    return (1.0 - 0.9 * fighter_tube_cover(p, normal, FIGHTER_NOZZLE.x, vec2(-1.9, 0.3), 0.36)) *
           (1.0 - 0.9 * fighter_tube_cover(p, normal, 0.0, vec2(-1.2, 1.2), 0.4));
}

Material fighter_material(int finish, vec4 paint, vec3 p) {
    // Heat turns the nozzles from steel through bronze to blue.
    vec3 steel = mix(vec3(0.34, 0.33, 0.33), vec3(0.36, 0.24, 0.14), ease(-1.6, -1.85, p.z));
    steel = mix(steel, vec3(0.12, 0.14, 0.24), ease(-1.9, -2.15, p.z));
    if (finish == FIGHTER_METAL) return Material(steel * (0.3 + paint.a), 0.36, 0.85);
    if (finish == FIGHTER_GLASS) return Material(vec3(0.34, 0.17, 0.1), 0.14, 1.0);
    if (finish >= FIGHTER_CARBON) return Material(vec3(0.035), 0.5, 0.0);
    return Material(paint.rgb * paint.rgb, 0.72 - 0.42 * paint.a, 0.0);
}

// The fire in a nozzle, and its light on the ship's tail.
vec3 fighter_engine_light(int finish, Material material, vec3 p, vec3 normal, float thrust) {
    float radius = distance(p.xy, FIGHTER_NOZZLE.xy), core = ease(0.12, 0.0, radius);
    float rings = 0.25 + 5.0 * core * core + ease(0.03, 0.0, abs(radius - 0.17));
    vec3 fire = mix(FIGHTER_FLAME, vec3(0.7, 0.9, 1.0), core) * 2.2 * rings;

    vec3 to_flame = FIGHTER_NOZZLE - vec3(0.0, 0.0, 0.35) - p;
    float spill = max(dot(normal, normalize(to_flame)), 0.0) / (0.05 + length_sq(to_flame));
    vec3 glow = finish == FIGHTER_FIRE ? fire : FIGHTER_FLAME * material.albedo * 0.7 * spill;
    return glow * (0.3 + thrust);
}

// `sunlight` is what reaches this point, after any shadow.
vec3 fighter_shade(vec3 to_sun, vec3 sunlight) {
    const float RELIEF = 0.004;
    int finish = int(surface_material.x + 0.5);
    vec3 mirror = vec3(model_position.x < 0.0 ? -1.0 : 1.0, 1.0, 1.0);
    vec3 p = model_position * mirror, facing = normalize(model_normal) * mirror;
    vec4 paint = fighter_paint_at(p, facing);
    Material material = fighter_material(finish, paint, p);

    float scale = length(dFdx(surface_position)) / max(length(dFdx(model_position)), 1e-9);
    vec3 smooth_normal = normalize(surface_normal);
    float relief = finish == FIGHTER_PAINT ? RELIEF * scale * paint.a : 0.0;
    vec3 normal = bump(surface_position, smooth_normal, relief);
    material.roughness =
        roughness_filtered(material.roughness, dFdx(smooth_normal), dFdy(smooth_normal));

    vec3 to_eye = normalize(camera_eye - surface_position);
    vec3 mirrored = fresnel(material, max(dot(normal, to_eye), 0.6 * material.roughness));
    vec3 ambient = material.albedo * (1.0 - material.metal) * fighter_surroundings(normal, 1.0) +
                   mirrored * fighter_surroundings(reflect(-to_eye, normal), material.roughness);
    return sunlight * light_ggx(material, normal, to_eye, to_sun) +
           ambient * fighter_openness(p, facing) +
           fighter_engine_light(finish, material, p, facing, instance_data.x);
}

// 1 where the hull is seen edge on, for a scene that outlines it against the light.
float fighter_rim() {
    vec3 to_eye = normalize(camera_eye - surface_position);
    return square(square(1.0 - abs(dot(to_eye, normalize(surface_normal)))));
}
