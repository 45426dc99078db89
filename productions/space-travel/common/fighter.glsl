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

const int FIGHTER_METAL = 1, FIGHTER_CARBON = 2, FIGHTER_GLASS = 3, FIGHTER_FIRE = 4;

// `p` is on the left half. Steep faces take the side view, and the rest the plan.
vec4 fighter_paint_at(vec3 p) {
    vec4 plan = texture(fighter_paint, FIGHTER_PLAN_ORIGIN + p.xz / FIGHTER_PAINT_SPAN);
    vec4 side = texture(fighter_paint, FIGHTER_SIDE_ORIGIN + p.yz / FIGHTER_PAINT_SPAN);
    float steep = smoothstep(0.8, 0.84, abs(normalize(model_normal).x)) * step(p.x, 1.3);
    return mix(plan, side, steep);
}

Material fighter_material(int finish, vec4 paint, vec3 p) {
    // Heat turns the nozzles from steel through bronze to blue.
    vec3 steel = mix(vec3(0.34, 0.33, 0.33), vec3(0.36, 0.24, 0.14), ease(-1.6, -1.85, p.z));
    steel = mix(steel, vec3(0.12, 0.14, 0.24), ease(-1.9, -2.15, p.z));
    if (finish == FIGHTER_METAL) return Material(steel, 0.38, 0.85);
    if (finish == FIGHTER_GLASS) return Material(vec3(0.34, 0.17, 0.1), 0.14, 1.0);
    if (finish >= FIGHTER_CARBON) return Material(vec3(0.035), 0.5, 0.0);
    return Material(paint.rgb * paint.rgb, 0.72 - 0.42 * paint.a, 0.0);
}

// The fire in a nozzle, and its light on the ship's tail.
vec3 fighter_engine_light(int finish, Material material, vec3 p, float thrust) {
    float radius = distance(p.xy, FIGHTER_NOZZLE.xy);
    float rings = 0.35 + square(ease(0.12, 0.0, radius)) * 5.0 + ease(0.03, 0.0, abs(radius - 0.17));
    vec3 fire = mix(FIGHTER_FLAME, vec3(0.7, 0.9, 1.0), ease(0.12, 0.0, radius)) * 3.0 * rings;

    vec3 normal = normalize(model_normal) * vec3(sign(model_position.x), 1.0, 1.0);
    vec3 to_flame = FIGHTER_NOZZLE - vec3(0.0, 0.0, 0.35) - p;
    float spill = max(dot(normal, normalize(to_flame)), 0.0) / (0.05 + length_sq(to_flame));
    vec3 glow = finish == FIGHTER_FIRE ? fire : FIGHTER_FLAME * material.albedo * 0.7 * spill;
    return glow * (0.3 + thrust);
}

// `sunlight` is what reaches this point, after any shadow.
vec3 fighter_shade(vec3 to_sun, vec3 sunlight) {
    const float RELIEF = 0.004;
    int finish = int(surface_material.x + 0.5);
    vec3 p = vec3(abs(model_position.x), model_position.yz);
    vec4 paint = fighter_paint_at(p);
    Material material = fighter_material(finish, paint, p);

    float scale = length(dFdx(surface_position)) / max(length(dFdx(model_position)), 1e-9);
    vec3 smooth_normal = normalize(surface_normal);
    vec3 normal = bump(surface_position, smooth_normal, finish == 0 ? RELIEF * scale * paint.a : 0.0);
    material.roughness =
        roughness_filtered(material.roughness, dFdx(smooth_normal), dFdy(smooth_normal));

    vec3 to_eye = normalize(camera_eye - surface_position);
    vec3 mirrored = fresnel(material, max(dot(normal, to_eye), 0.6 * material.roughness));
    return sunlight * light_ggx(material, normal, to_eye, to_sun) +
           material.albedo * (1.0 - material.metal) * fighter_surroundings(normal, 1.0) +
           mirrored * fighter_surroundings(reflect(-to_eye, normal), material.roughness) +
           fighter_engine_light(finish, material, p, instance_data.x);
}
