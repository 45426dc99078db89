// A chunk of ice: chipped and frosted, and blue where light has gone through it.
#include "kit/camera.glsl"
#include "kit/layer.glsl"
#include "lib/lighting.glsl"
#include "world.glsl"

uniform sampler3D fracture;

in vec3 position;
in vec3 model_normal;
in vec3 grain_place;
flat in vec3 axis_x;
flat in vec3 axis_y;
flat in float dice;
flat in float size;
flat in vec3 sheet;

const vec3 CLEAR_ICE = vec3(0.26, 0.37, 0.45), DEEP_ICE = vec3(0.03, 0.15, 0.27);
const vec3 SNOW = vec3(0.88, 0.88, 0.88), DIRTY_SNOW = vec3(0.7, 0.58, 0.46);

struct Skin {
    vec3 normal;
    float rime; // From clear ice at 0 to snow at 1.
};

vec4 chips(vec3 place) { return textureLod(fracture, place, 0.0) * 2.0 - vec4(1.0, 1.0, 1.0, 0.0); }

// Chips of three sizes, each fading before it is too fine. `pixels` is the width of the largest.
// Each size breaks up the edges of the next, which the volume's texels would leave soft.
Skin chipped(vec3 form, mat3 axes, float pixels) {
    vec4 frost = chips(grain_place * 13.7) * ease(18.0, 45.0, pixels);
    vec4 fine = chips(grain_place * 3.4 + 0.035 * frost.zxy) * ease(5.0, 14.0, pixels);
    vec4 broad = chips(grain_place + 0.035 * fine.zxy) * ease(2.0, 6.0, pixels);
    float rime = ease(-0.3, 0.2, 0.6 * broad.x + 0.4 * fine.y + 0.3 * frost.z + 0.25 * broad.w +
                                     0.5 * model_normal.y + 0.5 * dice - 0.2);
    vec3 tilt = axes * (0.75 * broad.xyz + mix(0.3, 0.42, rime) * fine.xyz +
                        mix(0.2, 0.55, rime) * frost.xyz);
    return Skin(normalize(form + tilt - form * dot(tilt, form)), rime);
}

void main() {
    mat3 axes = mat3(axis_x, axis_y, cross(axis_x, axis_y));
    float range = distance(camera_eye, position);
    float pixels = 0.45 * sqrt(size) / (range * camera_pixel_angle());
    vec3 to_eye = (camera_eye - position) / range;

    // The triangles of a small chunk serve as its facets.
    vec3 facet = cross(dFdx(position), dFdy(position));
    facet *= inversesqrt(length_sq(facet) + 1e-30);
    float faceted = 0.75 * ease(0.16, 0.03, size / range);
    vec3 form = normalize(mix(normalize(axes * model_normal), facet, faceted));
    Skin skin = chipped(form, axes, pixels);

    vec3 albedo = mix(CLEAR_ICE, mix(SNOW, DIRTY_SNOW, ease(0.7, 1.0, dice)), skin.rime);
    float roughness = mix(0.6, mix(0.28, 0.5, skin.rime), ease(4.0, 24.0, pixels));
    vec3 sunlight = ice_sunlight(position);
    vec3 light = 0.88 * sunlight * ease(-0.2, 0.05, dot(form, sun)) *
                 light_ggx(Material(albedo, roughness, 0.0), skin.normal, to_eye, sun);

    // Light that went in comes out blue, most of all at thin edges and from flaws under the skin.
    float flaws = chips(0.8 * grain_place - 0.06 * (to_eye + 0.3 * skin.normal) * axes).w *
                  ease(8.0, 30.0, pixels) * (1.0 - skin.rime);
    float thin = square(1.0 - abs(dot(skin.normal, to_eye)));
    light += (0.4 + sunlight) * DEEP_ICE * square(0.62 + 0.38 * dot(skin.normal, sun)) *
             (0.17 - 0.08 * skin.rime + 0.9 * thin + 0.6 * flaws);

    // The planet fills the shadows with gold, and the other stones with blue.
    vec3 to_planet = normalize(planet.xyz - position);
    light += albedo * GIANT_GLOW * 0.15 * square(saturate(0.3 + 0.7 * dot(skin.normal, to_planet)));
    light += albedo * vec3(0.02, 0.03, 0.046) * (1.0 - 0.75 * abs(skin.normal.y));

    // With distance it takes on the look of the clumps, and then of the sheet. Bergs hold out.
    float remote = range / max(square(0.7 * size), 1.0);
    vec3 side = skin.normal - to_eye * dot(skin.normal, to_eye);
    vec3 far = mix(stone_light(sheet, 0.8 * dot(side, sun)), sheet, 0.8 * ease(35.0, 80.0, remote));
    frag_color = layer_encode(mix(light, far, ease(10.0, 70.0, remote)) * sun_intensity);
}
