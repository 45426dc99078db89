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

// A point of the ship, as one pixel sees it.
struct Hull {
    vec3 world, normal, to_eye;
    vec3 p;          // In the ship's space.
    float footprint; // The pixel's width, in kilometres.
    float sunk;      // From 0 on the outline to 1 at the bottom of a cut.
    float plated;    // 1 on armour.
    float trap;      // The fractal's stain, from 0 to 1.
    float crevices;  // 0 in one.
    float open;      // The share of the light from outside that gets here.
    Material iron;
};

Hull hull_at(vec3 dir, float kilometres) {
    vec3 world = camera_eye + 1000.0 * kilometres * dir, p = ship_point(world);
    float footprint = kilometres * detail_angle(), other = 0.0;
    vec3 normal = march_normal(p, 3.0 * footprint);
    float crevices = march_occlusion(p, normal, 0.05, 1);
    normal.xz = turned(normal.xz, ship_turn * vec2(1.0, -1.0)); // Back into the world.

    Part part = nearest_part(p, other);
    float trap = saturate(sdf_mandelbox(part.box.xyz, part.box.w, 0.25, 4).y);
    float sunk = saturate(-part.outline / part.depth), plated = ease(0.01, -0.01, part.armour);
    float open = mix(1.0, 0.1, sqrt(sunk)) * mix(0.25, 1.0, crevices);
    float armour = 1.5 * plating(part.box.xy * vec2(1.3, 0.7), footprint * part.zoom);
    float tone = mix(0.3 + 1.1 * trap, armour, plated);
    Material iron = Material(vec3(0.15, 0.165, 0.18) * tone, 0.68 - 0.1 * min(tone, 2.0), 0.55);
    return Hull(world, normal, -dir, p, footprint, sunk, plated, trap, crevices, open, iron);
}

// The sunset gets under the storm, but not to the ship's heights or into its cuts.
vec3 dusk_on(Hull hull, float unshadowed) {
    float sunlit = unshadowed * ease(6000.0, 3000.0, hull.world.y) * ease(0.7, 0.0, hull.sunk);
    return shade(hull.iron, hull.normal, hull.to_eye, 0.4 * sunlit, 1.6 * hull.open);
}

vec3 reflected(Hull hull, vec3 to_light) {
    return light_ggx(hull.iron, hull.normal, hull.to_eye, normalize(to_light));
}

vec3 heart_on(Hull hull) {
    vec3 to_heart = heart_place() - hull.world;
    float power = heart_power * 5.5 / square(1.0 + length_sq(to_heart) / 4.5e6);
    return vec3(1.0, 0.36, 0.09) * power * reflected(hull, to_heart);
}

vec3 lightning_on(Hull hull) {
    vec3 to_stroke = lightning.xyz - hull.world;
    return COLD * (lightning.w * 1.2e7 / (length_sq(to_stroke) + 2e6)) * reflected(hull, to_stroke);
}

// The beam strikes at the world's origin.
vec3 blast_on(Hull hull) {
    return EMBER * (fury() * 2.2e7 / length_sq(hull.world)) * reflected(hull, -hull.world);
}

// Daylight falls down the storm's eye, on to what faces up and outward.
vec3 daylight_on(Hull hull) {
    float outward = dot(hull.normal.xz, hull.world.xz) / (length(hull.world.xz) + 1.0);
    float facing = square(saturate(0.5 + 0.4 * hull.normal.y + 0.3 * outward));
    return COLD * hull.iron.albedo * (0.4 * ease(-1500.0, 6000.0, hull.world.y) * facing);
}

// The furnaces wake from the heart outward, and each beat sends a wave through them.
vec3 furnaces(Hull hull) {
    float reach = length(heart_place() - hull.world) / 1000.0;
    float wave = bell(square(reach - 7.0 * beat_phase + 0.5));
    float awake = 0.3 + ease(0.0, 1.5, 3.5 * heart_power - reach) * (1.5 + 7.0 * wave);
    float embers = pow(1.0 - hull.trap, 4.0) * square(1.0 - hull.crevices);
    return EMBER * awake * square(hull.sunk) * (1.0 - hull.plated) *
           (0.3 * windows(hull.p, hull.footprint) + 0.45 * embers);
}

vec4 scene(vec2 pixel) {
    vec2 hit = texelFetch(traced, ivec2(pixel), 0).xy;
    float kilometres = hit.x, cover = hit.y;
    vec2 lit = textureLod(shadows, pixel / resolution, 0.0).xy; // By the sun, and by the heart.
    Hull hull = hull_at(camera_ray(pixel), kilometres);

    vec3 light = dusk_on(hull, lit.x);
    light += hull.open *
             (lit.y * heart_on(hull) + lightning_on(hull) + blast_on(hull) + daylight_on(hull));
    light /= 1.0 + 1.2 * layer_peak(light); // Glints of a pixel's size would only sparkle.
    light += furnaces(hull);

    // Its heights are lost in the storm's mist.
    float mist = 0.6 * ease(4000.0, 7500.0, hull.world.y) * ease(2.0, 7.0, kilometres);
    return layer_encode(mix(light, 1.3 * haze_color, mist)) * cover;
}
