// A chunk of ice: chipped and frosted, and blue where light has gone through it.
#include "kit/camera.glsl"
#include "kit/layer.glsl"
#include "lib/lighting.glsl"
#include "world.glsl"

uniform sampler3D fracture;

in vec3 position;
in vec3 model_normal;
in vec3 grain_place;
flat in vec4 turn_x;
flat in vec4 turn_y;
flat in vec3 sheet;

const vec3 DEEP_ICE = vec3(0.03, 0.2, 0.42);

vec4 chips(vec3 place) { return textureLod(fracture, place, 0.0) * 2.0 - vec4(1.0, 1.0, 1.0, 0.0); }

void main() {
    mat3 axes = mat3(turn_x.xyz, turn_y.xyz, cross(turn_x.xyz, turn_y.xyz));
    float range = distance(camera_eye, position), dice = turn_x.w;
    vec3 to_eye = (camera_eye - position) / range, form = normalize(axes * model_normal);

    // Chips of three sizes, each fading before it is too fine for the pixels.
    float chip_pixels = 0.8 * sqrt(turn_y.w) / (range * camera_pixel_angle());
    vec4 broad = chips(grain_place) * ease(3.0, 9.0, chip_pixels);
    vec4 fine = chips(grain_place * 3.3) * ease(10.0, 30.0, chip_pixels);
    vec4 frost = chips(grain_place * 12.7) * ease(38.0, 100.0, chip_pixels);
    float rime = ease(-0.25, 0.35, broad.x + 0.5 * fine.y + 0.5 * model_normal.y + 0.4 * dice - 0.1);
    vec3 tilt = axes * (0.55 * broad.xyz + mix(0.16, 0.36, rime) * fine.xyz +
                        mix(0.05, 0.34, rime) * frost.xyz);
    vec3 normal = normalize(form + tilt - form * dot(tilt, form));

    vec3 snow = mix(vec3(0.88, 0.87, 0.86), vec3(0.72, 0.58, 0.44), ease(0.6, 1.0, dice));
    Material ice = Material(mix(vec3(0.3, 0.46, 0.58), snow, rime),
                            mix(0.6, mix(0.26, 0.5, rime), ease(4.0, 30.0, chip_pixels)), 0.0);
    vec3 sunlight = ice_sunlight(position);
    vec3 light = 1.25 * sunlight * light_ggx(ice, normal, to_eye, sun) *
                 ease(-0.15, 0.1, dot(form, sun));

    // Light that went in comes out blue, most of all at thin edges and from flaws under the skin.
    float flaws = chips(1.6 * grain_place - 0.05 * (to_eye + 0.4 * normal) * axes).w *
                  ease(10.0, 40.0, chip_pixels) * (1.0 - rime);
    float thin = square(1.0 - abs(dot(normal, to_eye))), wrap = 0.56 + 0.44 * dot(normal, sun);
    light += (0.15 + sunlight) * DEEP_ICE * square(wrap) * (0.42 - 0.2 * rime + 0.7 * thin + 0.3 * flaws);

    vec3 to_planet = normalize(planet.xyz - position);
    light += ice.albedo * GIANT_GLOW * 0.13 * saturate(0.2 + dot(normal, to_planet));
    light += ice.albedo * vec3(0.016, 0.02, 0.028) * (1.0 - 0.7 * abs(normal.y));

    vec3 side = normal - to_eye * dot(normal, to_eye);
    vec3 far = stone_light(sheet, dot(side, sun));
    frag_color = layer_encode(mix(light, far, ease(8.0, 60.0, range)) * sun_intensity);
}
