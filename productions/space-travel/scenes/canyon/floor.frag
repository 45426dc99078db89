// The valley floor: sand bars and shingle, and shallow water that mirrors the cliffs and the sky.
#include "floor_map.glsl"
#include "kit/camera.glsl"
#include "light.glsl"
#include "ship_shadow.glsl"

uniform sampler2D floor_map, land_grain;
uniform sampler2D mirror; // The view from under the floor, which is the reflection upside down.
uniform float sharpness;  // The angle that a texel may cover.

const float SHINGLE_METRES = 0.7 * GRAIN_METRES;
const vec3 BANK_NORMAL = vec3(-0.6, 0.7, -0.4); // Tipped, to take the glow of the sunlit wall.
const vec3 SILT = vec3(1.15, 0.88, 0.92);       // What the water does to a steep reflection.

// Ripples smear it up and down, and calm with distance rather than shimmer.
vec3 reflection(vec3 p, float bend, float stretched) {
    vec2 phases = vec2(0.7 * p.z + 0.2 * p.x, 2.9 * p.z - 0.9 * p.x) + vec2(19.0, 41.0) * bend;
    // It is only ever pushed out from the shore: behind that the mirror sees through the rock.
    vec2 swells = (sin(phases + vec2(1.7, 3.1) * time) + 1.0) /
                  (1.0 + vec2(1.0, 14.0) * stretched * stretched);
    vec2 texel = 1.0 / vec2(textureSize(mirror, 0)), uv = gl_FragCoord.xy / resolution;
    uv = vec2(uv.x, 1.0 - uv.y + texel.y) + (swells.x + swells.y) * vec2(0.0005, 0.0026);

    // Two taps hide the steps of its coarse edges.
    vec2 apart = vec2(0.35, 0.55) * texel;
    return 0.5 * (textureLod(mirror, uv + apart, 0.0) + textureLod(mirror, uv - apart, 0.0)).rgb;
}

void main() {
    vec3 dir = camera_ray(gl_FragCoord.xy);
    float steep = max(-dir.y, 1e-4), away = camera_eye.y / steep;
    float stretched = away * sharpness / steep; // A pixel's length on the floor.
    vec3 p = camera_eye + dir * away;
    vec4 lie = textureLod(floor_map, (p.xz - FLOOR_CORNER) / FLOOR_SIZE, 0.0);
    float level = round(log2(stretched * sqrt(steep) * 1024.0 / SHINGLE_METRES) + lie.z - 0.5);
    vec2 grain = 2.0 * textureLod(land_grain, p.xz / SHINGLE_METRES, level).zw - 1.0;

    float height = lie.y + 0.16 * grain.y, shore = 0.015 + 0.05 * stretched;
    float facing = sun_direction.y + 1.6 * lie.x + 0.5 * grain.x * sun_direction.x;
    float lit = sunlit(p + vec3(0.0, 0.7 + 0.5 * lie.y + grain.y, 0.0)) * ship_shadow(p);
    vec3 albedo = rock_color(0.25 + 0.6 * lie.z) * (0.4 + 0.6 * lie.z) * (1.0 + grain.y) *
                  square(ease(-0.45, 0.4, height));
    vec3 light = albedo * (sunlight() * lit * saturate(facing) +
                           ambient_light(p, BANK_NORMAL) * (1.3 - 0.8 * grain.x));

    // Wet sand has a sheen too.
    float wet = ease(shore, -shore, height) + 0.25 * ease(0.25, 0.0, height);
    float gloss = min(wet, 1.0) * mix(0.3, 0.95, square(square(1.0 - steep)));
    vec3 mirrored = reflection(p, lie.w, stretched) * mix(vec3(1.0), SILT, min(3.0 * steep, 1.0));
    light = mix(through_haze(light, dir, away), mirrored, gloss);
    frag_color = vec4(light, log2(away * dot(dir, camera_basis[2])));
}
