// Shades the ship: black iron, lit by the sunset, by its heart, and by furnaces deep in the cuts.
#include "carved.glsl"
#include "kit/layer.glsl"
#include "lib/hash.glsl"
#include "lib/shape.glsl"

uniform sampler2D traced, shadows;

// Decks of lit windows. They blur to their mean as they shrink below a pixel.
float windows(vec3 p, float footprint) {
    vec3 q = vec3(wedge(p.xz), p.y).xzy / vec3(0.008, 0.022, 0.008);
    float district = ease(0.7, 1.0, hash(floor(q / vec3(30.0, 1.0, 30.0))));
    float spot = bell(9.0 * square(fract(q.y) - 0.5)) * square(hash(floor(q))) * 6.0;
    return district * mix(0.4, spot, ease(0.014, 0.003, footprint));
}

// How light the armour is at a place on it: sheets of three sizes, with dark joints.
float plating(vec2 place, float footprint) {
    float tone = 1.0;
    for (int i = 0; i < 3; i++) {
        vec2 sheet = floor(place), inside = 0.5 - abs(place - sheet - 0.5);
        float dice = hash(sheet), joint = ease(0.02 + footprint, 0.0, min(inside.x, inside.y));
        tone *= mix(1.0, (0.7 + 0.6 * dice) * (1.0 - joint * 0.03 / (0.03 + footprint)),
                    ease(0.5, 0.15, footprint));
        place = (place - sheet) * (dice < 0.5 ? vec2(2.0, 3.0) : vec2(4.0, 2.0)) + 7.0 * sheet;
        footprint *= 2.8;
    }
    return tone;
}

vec4 scene(vec2 pixel) {
    vec2 hit = texelFetch(traced, ivec2(pixel), 0).xy;
    vec2 lit = textureLod(shadows, pixel / resolution, 0.0).xy;
    vec3 dir = camera_ray(pixel), world = camera_eye + 1000.0 * hit.x * dir, p = ship_point(world);
    float footprint = hit.x * detail_angle(), other = 0.0;
    vec3 normal = march_normal(p, 3.0 * footprint);
    float crevices = march_occlusion(p, normal, 0.05, 1);
    normal.xz = turned(normal.xz, ship_turn * vec2(1.0, -1.0));
    Part part = nearest_part(p, other);
    float trap = saturate(sdf_mandelbox(part.box.xyz, part.box.w, 0.25, 4).y);

    float sunk = saturate(-part.outline / part.depth), plated = ease(0.01, -0.01, part.armour);
    float open = mix(1.0, 0.1, sqrt(sunk)) * mix(0.25, 1.0, crevices);
    float tone = mix(0.3 + 1.1 * trap,
                     1.5 * plating(part.box.xy * vec2(1.3, 0.7), footprint * part.zoom), plated);
    Material iron = Material(vec3(0.15, 0.165, 0.18) * tone, 0.68 - 0.1 * min(tone, 2.0), 0.55);
    float sunlit = lit.x * ease(6000.0, 3000.0, world.y) * ease(0.7, 0.0, sunk);
    vec3 light = shade(iron, normal, -dir, 0.4 * sunlit, 1.6 * open);

    vec3 to_heart = heart_place() - world, to_stroke = lightning.xyz - world;
    light += vec3(1.0, 0.36, 0.09) * heart_power * 5.5 / square(1.0 + length_sq(to_heart) / 4.5e6) *
             lit.y * open * light_ggx(iron, normal, -dir, normalize(to_heart));
    light += COLD * lightning.w * 1.2e7 / (length_sq(to_stroke) + 2e6) * open *
             light_ggx(iron, normal, -dir, normalize(to_stroke));
    light += EMBER * fury() * 2.2e7 / length_sq(world) * open *
             light_ggx(iron, normal, -dir, normalize(-world));
    // Daylight falls down the storm's eye, on to what faces outward.
    light += COLD * iron.albedo * open * 0.4 * ease(-1500.0, 6000.0, world.y) *
             square(saturate(0.5 + 0.4 * normal.y +
                             0.3 * dot(normal.xz, world.xz) / (length(world.xz) + 1.0)));
    light /= 1.0 + 1.2 * layer_peak(light); // Glints of a pixel's size would only sparkle.

    // The furnaces wake from the heart outward, and each beat sends a wave through them.
    float reach = length(to_heart) / 1000.0, wave = bell(square(reach - 7.0 * beat_phase + 0.5));
    float awake = 0.3 + ease(0.0, 1.5, 3.5 * heart_power - reach) * (1.5 + 7.0 * wave);
    light += EMBER * awake * square(sunk) * (1.0 - plated) *
             (0.3 * windows(p, footprint) + 0.45 * pow(1.0 - trap, 4.0) * square(1.0 - crevices));
    // Its heights are lost in the storm's mist.
    float mist = 0.6 * ease(4000.0, 7500.0, world.y) * ease(2.0, 7.0, hit.x);
    return layer_encode(mix(light, 1.3 * haze_color, mist)) * hit.y;
}
