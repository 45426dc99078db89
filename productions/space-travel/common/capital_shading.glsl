// The capital ship's hull: plates at two scales, lit by a low sun, the planet and its own lamps.
#pragma once
#include "capital_lights.glsl"
#include "lib/lighting.glsl"

uniform sampler2D plating, surroundings;

const float BROAD_TILE = 3.86, DECK_PITCH = 0.186; // In tiles. Each deck is a band of windows.

// How much of the sky a point sees, from how far it lies below its surroundings.
float openness(vec3 p, vec3 normal) {
    vec3 probe = p + 0.12 * normal;
    vec4 around = textureLod(surroundings, 0.5 + 0.5 * probe.xz / SHIP_EXTENT.xz, 0.0);
    vec2 sunk = max((p.y > 0.0 ? around.xy : around.zw) - abs(probe.y) + vec2(0.1, 0.2), 0.0);
    vec2 shut = sunk / (sunk + vec2(0.3, 1.2));
    return (1.0 - 0.6 * shut.x) * (1.0 - 0.6 * shut.y);
}

// The fleet's red chevrons, on the pale armour only.
vec3 livery(vec3 p, float albedo, float blur) {
    float along = p.z + 0.9 * abs(p.x);
    float bow = min(abs(along - 93.0) - 2.5, abs(along - 88.0) - 0.7);
    float band = min(bow, abs(along + 36.0) - 3.5);
    float red = saturate(0.5 - band / (1.5 * blur));
    red *= step(0.495, albedo) * step(abs(p.y), 12.0);
    return mix(albedo * vec3(0.56, 0.6, 0.66), vec3(0.42, 0.07, 0.025), red);
}

// Levels are blended only about half way between them, so most pixels read just one.
vec4 plating_at(vec2 uv, float lod) {
    float blend = saturate(0.5 + (fract(lod) - 0.5) * (quality == 0 ? 12.0 : 3.5));
    return textureLod(plating, uv, floor(lod) + blend);
}

// What other ships do to a point's light.
struct Neighbours {
    float day;   // 0 in the shadow of one.
    float flash; // How far the light of the last arrival carries.
};

// A point of the bare hull as one pixel sees it, in the ship's space.
struct HullPoint {
    vec3 p, facing, to_eye;
    float range;
    float footprint; // The pixel's width there,
    float blur;      // and its width on the slanted face.
};

HullPoint hull_point(vec3 p, vec3 facing, vec3 sight) {
    float range = length(sight), footprint = range * camera_pixel_angle();
    vec3 to_eye = -sight / range;
    // A slanted pixel is blurred by the mean of its sides, and by more where it would sparkle.
    float slant = max(dot(facing, to_eye), 0.04);
    float blur = footprint * inversesqrt(slant * min(4.5 * slant, 1.0));
    return HullPoint(p, facing, to_eye, range, footprint, blur);
}

// The plating at two scales, one over the other.
struct Plates {
    bool on_deck; // Rather than on a wall.
    vec2 uv, slope;
    vec3 normal;
    float shade;    // Near 1.
    float district; // The broad plate's own shade, which also picks its finish and its lights.
    float panes;    // 1 in a lit window.
};

// It is projected along whichever axis the face is most nearly square to.
Plates plates_on(HullPoint at) {
    vec3 lean = abs(at.facing) * vec3(1.0, 1.13, 0.91);
    bool on_deck = lean.y > max(lean.x, lean.z), on_flank = lean.x > lean.z;
    vec3 along = on_deck || on_flank ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
    vec3 across = on_deck ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0);
    vec2 uv = vec2(dot(at.p, along), dot(at.p, across)) / tile;
    float softness = quality == 0 ? 0.8 : 0.73;
    float lod = log2(softness * at.blur / tile * float(textureSize(plating, 0).x));
    vec4 fine = plating_at(uv, lod);
    vec4 broad = plating_at(uv / BROAD_TILE + 0.37, lod - log2(BROAD_TILE));

    vec2 slope = 1.1 * (fine.xy - 0.5) + 0.9 * (broad.xy - 0.5);
    vec3 normal = normalize(at.facing - slope.x * along - slope.y * across);
    float shade = (0.2 + 1.6 * fine.z) * (0.1 + 1.8 * broad.z);
    return Plates(on_deck, uv, slope, normal, shade, broad.z, fine.w);
}

// 1 where the whole ship is little more than its outline.
float remoteness(HullPoint at) { return ease(200.0, 450.0, at.range); }

// Against a glowing sky the eye stops down, and a hull is best seen dark.
float iris(HullPoint at) {
    return 1.0 / (1.0 + 5.0 * dawn * saturate(-dot(at.to_eye, sun_direction)));
}

// 1 at the bottom of a gap between buildings.
float street_level(float open) { return square(square(1.0 - open)); }

vec3 sun_on(HullPoint at, Plates plates, Material hull, float open, float day) {
    vec3 reflected = light_ggx(hull, plates.normal, at.to_eye, sun_direction);
    reflected /= 1.6 + 1.8 * reflected.g; // Glints stay gold, and keep their plating.
    reflected *= mix(0.12, 1.0, min(square(plates.shade), 2.0)) * open;
    float sun = day * sunlit(at.p, at.facing, at.footprint);
    float exposure = mix(iris(at), 1.0, 0.55 - 0.3 * remoteness(at));
    return SUNLIGHT * vec3(2.0, 1.36, 0.82) * sun * reflected * exposure;
}

// What is caught by the faces that are seen edge on.
vec3 rim_light(HullPoint at, Plates plates, float open, float day) {
    return open * plates.shade * dawn_sheen(plates.normal, at.to_eye) +
           day * remoteness(at) * plates.shade * iris(at) * gilding(at.facing, at.to_eye);
}

vec3 sky_mirrored(HullPoint at, Plates plates, Material hull, float day) {
    float aureole =
        mix(0.4, 2.2, ease(10.0, 90.0, at.range)) * (1.0 - 0.75 * remoteness(at)) * iris(at);
    // A rough hull is no mirror, even edge on.
    float square_on = max(dot(plates.normal, at.to_eye), 0.2);
    vec3 mirrored = mirrored_light(reflect(-at.to_eye, plates.normal), day * aureole) *
                    fresnel(hull, square_on);
    return reflection * plates.shade * mirrored * (1.0 - 0.6 * night);
}

// Bands of windows along the walls, which blur to their mean, and skylights in some of the decks.
vec3 window_light(HullPoint at, Plates plates) {
    vec3 color = mix(AMBER, vec3(0.7, 0.85, 1.0), step(0.58, plates.district));
    float off_band = abs(fract(plates.uv.y / DECK_PITCH) - 0.5) * DECK_PITCH * tile;
    float band = saturate(0.5 + (0.043 * tile - off_band) / at.blur);
    band = mix(band, 0.4, saturate(at.blur - 0.4));
    return color * plates.panes * (plates.on_deck ? 4.0 * step(0.54, plates.district) : 5.0 * band);
}

// Street lamps and windows. Some quarters are awake, and some dark.
vec3 city_light(HullPoint at, Plates plates, Material hull, float open) {
    float awake = saturate(9.0 * plates.district - 3.5) * (1.0 - 0.7 * ease(12.0, 24.0, at.p.y));
    float lamps = 2.5 * street_level(open) * ease(17.0, 11.0, abs(at.p.y));
    return window_lights * awake * (AMBER * hull.albedo * lamps + window_light(at, plates));
}

// Fresh from the jump, its seams and edges are white hot, and they cool through amber.
vec3 jump_glow(HullPoint at, Plates plates, float open, float heat) {
    const vec3 COOLING = vec3(1.6, 0.6, 0.12), WHITE_HOT = vec3(2.5, 4.0, 7.0);
    float edges = saturate(5.0 * length_sq(plates.slope) + 0.4 * street_level(open));
    edges *= mix(0.7 * edges, 1.0, ease(70.0, 260.0, at.range)); // Close by, only the sharpest.
    float glow = square(heat);
    float wave = bell(square((at.p.z - mix(-190.0, 150.0, heat)) / 16.0)); // It runs astern.
    return edges * glow * mix(COOLING, WHITE_HOT, square(glow)) +
           DRIVE_BLUE * (0.01 + 1.5 * edges) * (4.0 * wave * heat + 3.0 * square(glow));
}

// `p` is in the ship's space, and `sight` is the way to it from the eye. See PAINT in shipyard.h.
vec3 hull_light(vec3 p, vec3 facing, vec4 paint, vec3 sight, float heat, Neighbours others) {
    float albedo = paint.x, windows = paint.y, glow = paint.z, sky_seen = paint.w;
    HullPoint at = hull_point(p, facing, sight);
    Plates plates = plates_on(at);
    Material hull =
        Material(livery(p, albedo, at.blur) * plates.shade, 0.12 + 0.5 * plates.district, 0.7);
    float open = openness(p, facing) * clamp(sky_seen, 0.4, 1.0);

    vec3 fill = fill_light(p, plates.normal) * (1.0 - 0.85 * night) +
                flash_light(sight, plates.normal, others.flash) +
                window_lights * flood_light(p, plates.normal, albedo);
    vec3 light = sun_on(at, plates, hull, open, others.day);
    light += rim_light(at, plates, open, others.day);
    light += open * (hull.albedo * fill + sky_mirrored(at, plates, hull, others.day));
    light += windows * city_light(at, plates, hull, open);
    light += jump_glow(at, plates, open, heat);
    return behind_haze(light, p, -at.to_eye, at.range) + own_light(p, glow, plates.shade);
}
