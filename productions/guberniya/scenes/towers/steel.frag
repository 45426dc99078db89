// The citadel's plated steel. See citadel.h for the material.
#include "air.glsl"
#include "common/openness.glsl"
#include "kit/layer.glsl"
#include "kit/noise_volume.glsl"
#include "kit/shadow.glsl"

in vec3 position, facing;
flat in vec4 material;

uniform sampler2D plating;

const vec2 TILE = vec2(90.0, 180.0); // Metres.
const vec3 STEEL = vec3(0.95, 0.97, 0.95);
const vec3 LAMP = vec3(2.4, 1.3, 0.45), BEACON = vec3(14.0, 0.5, 0.1);

void main() {
    vec3 along = normalize(vec3(facing.z, 0.0, -facing.x) + vec3(1e-4, 0.0, 0.0));
    vec3 up = cross(facing, along);
    vec4 plate =
        texture(plating, vec2(dot(position, along), dot(position, up)) / TILE + material.y, -0.5);
    vec3 normal = normalize(facing - (plate.r - 0.5) * along - (plate.g - 0.5) * up);
    float stain = volume_noise(position / vec3(170.0, 1500.0, 170.0)).x;

    Material steel =
        Material(STEEL * material.x * plate.b * 3.0 * stain, 0.85 - 0.5 * plate.b, 0.3);
    float open = min(openness(position, facing), 0.55);
    // The overcast lets the sun through only in drifting patches.
    float dapple = sin(dot(position, vec3(0.006, 0.013, 0.0)) + 0.12 * time + 1.8) + stain;
    float sunlit = shadow_in_air(position + 3.0 * facing) * (0.05 + 0.4 * ease(0.2, 1.1, dapple));
    vec3 light =
        shade(steel, normal, normalize(camera_eye - position), sunlit, 0.25 + 5.0 * open * open);
    float awake = ease(0.0, 0.1, stain - 0.6 + 0.25 * material.z);
    if (material.z > 0.0 && abs(facing.y) < 0.5) light += LAMP * plate.a * awake;
    light += BEACON * material.w * ease(0.5, 0.0, abs(beat_phase - 0.3));
    frag_color = layer_encode(seen(light, position));
}
