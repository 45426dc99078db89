// The capital ship's hull: plates at two scales, lit by a low sun, the planet and its own lamps.
#include "capital_space.glsl"
#include "kit/layer.glsl"
#include "kit/shadow.glsl"
#include "lib/lighting.glsl"
#include "planet.glsl"

uniform float planet_bounce, reflection, window_lights; // See CAPITAL_PARAMS in capital.h.
uniform Notes bass;

uniform sampler2D plating, surroundings;
uniform vec3 sun_direction, planet_light;
uniform mat3 planet_basis;

in vec3 hull_position, hull_normal;
in vec4 hull_material; // See PAINT in shipyard.h.
flat in vec4 hull_eye;

const vec3 AMBER = vec3(1.0, 0.5, 0.17);

// How much of the sky a point sees, from how far it lies below its surroundings.
float openness(vec3 p, vec3 normal) {
    vec3 probe = p + 0.12 * normal;
    vec4 around = textureLod(surroundings, 0.5 + 0.5 * probe.xz / SHIP_EXTENT.xz, 0.0);
    vec2 sunk = max((p.y > 0.0 ? around.xy : around.zw) - abs(probe.y) + vec2(0.1, 0.2), 0.0);
    vec2 shut = sunk / (sunk + vec2(0.3, 1.2));
    return (1.0 - 0.6 * shut.x) * (1.0 - 0.6 * shut.y);
}

// The fleet's red chevrons, on the pale armour only.
vec3 paint(vec3 p, float albedo, float blur) {
    float along = p.z + 0.9 * abs(p.x);
    float band = min(min(abs(along - 74.0) - 3.0, abs(along - 68.0) - 0.8), abs(along + 36.0) - 3.5);
    float red = saturate(0.5 - band / blur) * step(0.495, albedo) * step(abs(p.y), 12.0);
    vec3 metal = albedo * mix(vec3(0.8, 0.9, 1.05), vec3(1.0, 0.97, 0.92), saturate(2.0 * albedo));
    return mix(metal, vec3(0.5, 0.06, 0.025), red);
}

void main() {
    vec3 p = hull_position, facing = normalize(hull_normal), to_eye = hull_eye.xyz - p;
    float range = length(to_eye);
    to_eye /= range;

    // The plating is projected along whichever axis the face is most nearly square to.
    vec3 lean = abs(facing) * vec3(1.0, 1.13, 0.91);
    bool deck = lean.y > max(lean.x, lean.z), flank = lean.x > lean.z;
    vec3 along = deck || flank ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
    vec3 across = deck ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0);
    vec2 uv = vec2(dot(p, along), dot(p, across));
    float step_x = length(dFdx(p)), step_y = length(dFdy(p));
    float blur = max(sqrt(step_x * step_y), 0.45 * max(step_x, step_y)) + 1e-5;
    float lod = log2(blur * 1024.0 / 9.0);
    vec4 fine = textureLod(plating, uv / 9.0, lod);
    vec4 broad = textureLod(plating, uv / 31.0 + 0.37, lod - 1.8);

    vec2 slope = 1.1 * (fine.xy - 0.5) + 0.8 * (broad.xy - 0.5);
    vec3 normal = normalize(facing - slope.x * along - slope.y * across);
    float shade = (0.35 + 1.3 * fine.z) * (0.2 + 1.6 * broad.z);
    Material hull = Material(paint(p, hull_material.x, blur) * shade, 0.28 + 0.45 * broad.z, 0.35);
    float open = openness(p, facing) * clamp(hull_material.w, 0.4, 1.0);

    vec3 light = SUNLIGHT * vec3(1.25, 1.05, 0.85) * shadow(p, facing) *
                 light_ggx(hull, normal, to_eye, sun_direction);

    vec3 zenith = planet_basis[1];
    float below = square(0.55 - 0.45 * dot(normal, zenith));
    vec3 ambient = planet_light * planet_bounce * (below + 0.07);
    float astern = p.z - SHIP_STERN;
    vec3 to_drive = vec3(clamp(p.x, -20.0, 20.0) - p.x, -p.y, -astern - 12.0);
    ambient += DRIVE_BLUE * thrust() * 4000.0 * max(dot(normal, to_drive), 0.0) /
               square(length_sq(to_drive) + 60.0);
    float mirrored = ease(-0.35, -0.7, dot(reflect(-to_eye, normal), zenith));
    light += open * (hull.albedo * ambient +
                     reflection * mirrored * planet_light * 0.5 * fresnel(hull, dot(normal, to_eye)));

    // Street lamps fill the gaps between the buildings.
    float streets = square(square(1.0 - open)) * min(hull_material.y, 1.0) * saturate(4.0 * broad.z - 1.5);
    light += window_lights * AMBER * hull.albedo * streets * 1.2;
    float windows = deck ? 0.0 : fine.w * hull_material.y * saturate(8.0 * broad.z - 3.0);
    light += window_lights * windows * 3.0 * mix(AMBER, vec3(0.7, 0.85, 1.0), step(0.56, broad.z));

    float wave = square(square(fract(p.z / 60.0 + 0.5 * beat)));
    float throb = p.z < -95.0 ? thrust() : 0.6 + 0.5 * note_pulse(bass, 6.0) + 1.2 * wave;
    float glow = hull_material.z;
    light += (glow > 0.0 ? AMBER * glow : -glow * throb * DRIVE_BLUE) * 2.0 * fine.z * shade;

    // A trace of the planet's outermost air, which is what makes the far end look far.
    light = mix(light, 0.07 * planet_light + 0.004, 0.5 - 0.5 * exp(-range / 450.0));
    light += hull_eye.w * hull_eye.w * vec3(1.2, 2.6, 6.0) * (1.15 - open * abs(dot(normal, to_eye)));
    frag_color = layer_encode(light);
}
