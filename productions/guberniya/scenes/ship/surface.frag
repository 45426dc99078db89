// Shades the ship: black iron, lit by the sunset, by its heart, and by furnaces deep in the cuts.
#include "carved.glsl"
#include "kit/layer.glsl"
#include "lib/hash.glsl"

uniform sampler2D traced, shadows;

vec4 scene(vec2 pixel) {
    vec2 hit = texelFetch(traced, ivec2(pixel), 0).xy, lit = textureLod(shadows, pixel / resolution, 0.0).xy;
    vec3 dir = camera_ray(pixel), world = camera_eye + 1000.0 * hit.x * dir, p = ship_point(world);
    float footprint = hit.x * camera_pixel_angle(), other = 0.0;
    vec3 normal = turned(march_normal(p, 1.5 * footprint), -1.0);
    Part part = nearest_part(p, other);
    float trap = sdf_mandelbox(part.box.xyz, part.box.w, 0.25, 4).y;

    float sunk = saturate(-part.outline / part.depth), plated = ease(0.01, -0.01, part.armour);
    float open = mix(1.0, 0.12, sqrt(sunk));
    Material iron = Material(mix(vec3(0.13, 0.135, 0.15), vec3(0.2, 0.2, 0.21), plated) *
                                 (0.6 + 0.7 * saturate(trap)), mix(0.55, 0.42, plated), 0.5);
    float under_storm = ease(6600.0, 4200.0, world.y);
    vec3 light = shade(iron, normal, -dir, lit.x * under_storm * ease(0.7, 0.0, sunk), open);

    vec3 to_heart = heart_place() - world, to_stroke = lightning().xyz - world;
    light += EMBER * heart_power() * 9e6 / (length_sq(to_heart) + 4e5) * lit.y * open *
             light_ggx(iron, normal, -dir, normalize(to_heart));
    light += LIGHTNING * lightning().w * 6e6 / (length_sq(to_stroke) + 2e6) * open *
             light_ggx(iron, normal, -dir, normalize(to_stroke));

    // The furnaces wake from the heart outward.
    float awake = 0.1 + ease(0.0, 1.5, 2.5 * heart - length(to_heart) / 1500.0);
    light += EMBER * awake * (0.5 * ease(0.8, 1.0, sunk) + 0.05 * sunk * sunk) * (0.3 + square(saturate(1.2 - trap)) * 3.0);
    return layer_encode(light) * hit.y;
}
