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

// `p` is in the ship's space, and `sight` is the way to it from the eye.
vec3 hull_light(vec3 p, vec3 facing, vec4 paint, vec3 sight, float heat, Neighbours others) {
    float range = length(sight), footprint = range * camera_pixel_angle();
    vec3 to_eye = -sight / range;
    // A slanted pixel is blurred by the mean of its sides, and by more where it would sparkle.
    float slant = max(dot(facing, to_eye), 0.04);
    float blur = footprint * inversesqrt(slant * min(4.5 * slant, 1.0));

    // The plating is projected along whichever axis the face is most nearly square to.
    vec3 lean = abs(facing) * vec3(1.0, 1.13, 0.91);
    bool deck = lean.y > max(lean.x, lean.z), flank = lean.x > lean.z;
    vec3 along = deck || flank ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
    vec3 across = deck ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0);
    vec2 uv = vec2(dot(p, along), dot(p, across)) / tile;
    float lod = log2((quality == 0 ? 0.8 : 0.73) * blur / tile * float(textureSize(plating, 0).x));
    vec4 fine = plating_at(uv, lod);
    vec4 broad = plating_at(uv / BROAD_TILE + 0.37, lod - log2(BROAD_TILE));

    vec2 slope = 1.1 * (fine.xy - 0.5) + 0.9 * (broad.xy - 0.5);
    vec3 normal = normalize(facing - slope.x * along - slope.y * across);
    float shade = (0.2 + 1.6 * fine.z) * (0.1 + 1.8 * broad.z);
    Material hull = Material(livery(p, paint.x, blur) * shade, 0.12 + 0.5 * broad.z, 0.7);
    float open = openness(p, facing) * clamp(paint.w, 0.4, 1.0);

    vec3 reflected = light_ggx(hull, normal, to_eye, sun_direction);
    reflected /= 1.6 + 1.8 * reflected.g; // Glints stay gold, and keep their plating.
    reflected *= mix(0.12, 1.0, min(shade * shade, 2.0)) * open;
    float sun = others.day * sunlit(p, facing, footprint);
    vec3 light = SUNLIGHT * vec3(2.0, 1.36, 0.82) * sun * reflected;
    float square_on = max(dot(normal, to_eye), 0.2); // A rough hull is no mirror, even edge on.
    float far = ease(200.0, 450.0, range);
    // Against a glowing sky the eye stops down, and a hull is best seen dark.
    float stop = 1.0 / (1.0 + 5.0 * dawn * saturate(-dot(to_eye, sun_direction)));
    float aureole = mix(0.4, 2.2, ease(10.0, 90.0, range)) * (1.0 - 0.75 * far) * stop;
    light *= mix(stop, 1.0, 0.55 - 0.3 * far);
    light += open * shade * dawn_sheen(normal, to_eye);
    light += others.day * far * shade * stop * gilding(facing, to_eye);
    vec3 mirrored = mirrored_light(reflect(-to_eye, normal), others.day * aureole) *
                    fresnel(hull, square_on);
    vec3 fill = fill_light(p, normal) * (1.0 - 0.85 * night) +
                flash_light(sight, normal, others.flash) +
                window_lights * flood_light(p, normal, paint.x);
    light += open * (hull.albedo * fill + reflection * shade * mirrored * (1.0 - 0.6 * night));

    // Street lamps fill the gaps between the buildings. Some quarters are awake, and some dark.
    float awake = saturate(9.0 * broad.z - 3.5) * paint.y * (1.0 - 0.7 * ease(12.0, 24.0, p.y));
    float street = square(square(1.0 - open)) * ease(17.0, 11.0, abs(p.y));
    light += window_lights * AMBER * hull.albedo * street * awake * 2.5;
    vec3 pane = mix(AMBER, vec3(0.7, 0.85, 1.0), step(0.58, broad.z));
    float storey = abs(fract(uv.y / DECK_PITCH) - 0.5) * DECK_PITCH * tile;
    float band = mix(saturate(0.5 + (0.043 * tile - storey) / blur), 0.4, saturate(blur - 0.4));
    float glazed = deck ? 4.0 * step(0.54, broad.z) : 5.0 * band;
    light += window_lights * pane * fine.w * awake * glazed;

    // Fresh from the jump, its seams and edges are white hot, and they cool through amber.
    float edges = saturate(5.0 * length_sq(slope) + 0.4 * square(square(1.0 - open)));
    edges *= mix(0.7 * edges, 1.0, ease(70.0, 260.0, range)); // From close by, only the sharpest.
    float glow = square(heat);
    light += edges * glow * mix(vec3(1.6, 0.6, 0.12), vec3(2.5, 4.0, 7.0), square(glow));
    float wave = bell(square((p.z - mix(-190.0, 150.0, heat)) / 16.0)); // It runs astern.
    light += DRIVE_BLUE * (0.01 + 1.5 * edges) * (4.0 * wave * heat + 3.0 * square(glow));
    return behind_haze(light, p, -to_eye, range) + own_light(p, paint.z, shade);
}
