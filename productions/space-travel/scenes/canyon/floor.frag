// The valley floor: sand bars and shingle, and shallow water that mirrors the cliffs and the sky.
#include "floor_map.glsl"
#include "kit/camera.glsl"
#include "light.glsl"
#include "ship_shadow.glsl"

uniform sampler2D floor_map, ground_grain;
uniform sampler2D mirror; // The view from under the floor, which is the reflection upside down.

void main() {
    vec3 dir = camera_ray(gl_FragCoord.xy);
    float away = camera_eye.y / max(-dir.y, 1e-4);
    vec3 p = camera_eye + dir * away;
    vec4 lie = textureLod(floor_map, (p.xz - FLOOR_CORNER) / FLOOR_SIZE, 0.0);
    vec4 grain = texture(ground_grain, p.xz / (0.5 * GRAIN_METRES), -0.5);
    vec2 roll = 2.0 * grain.xy - 1.0;

    float height = lie.z + 0.3 * (grain.w - 0.5);
    float water = ease(0.02 + 0.0003 * away, -0.02 - 0.0003 * away, height);
    vec3 normal = normalize(vec3(roll * mix(0.25, 1.0, lie.w) - 2.5 * lie.xy, 1.0).xzy);
    float lit = sunlit(p + vec3(0.0, 0.6 + 0.5 * lie.z, 0.0)) * ship_shadow(p);
    vec3 albedo = SAND * (1.5 + lie.w) * grain.w * mix(0.3, 1.0, ease(-0.1, 0.3, height));
    vec3 light = albedo * (sun * SUNLIGHT * lit * saturate(dot(normal, sun_direction) + 0.06) +
                           ambient_light(p, normal) * (0.15 + 0.85 * grain.z));

    // Ripples smear the reflection up and down, and calm with distance rather than shimmer.
    float swell = sin(0.9 * p.z + 0.3 * p.x + 22.0 * lie.w + 3.0 * time);
    float ripple = swell / (1.0 + square(away * away * camera_pixel_angle() / camera_eye.y));
    vec2 uv = gl_FragCoord.xy / resolution + ripple * vec2(0.001, 0.006);
    vec3 reflection = textureLod(mirror, vec2(uv.x, 1.0 - uv.y), 0.0).rgb;
    float fresnel = mix(0.3, 0.95, square(square(1.0 + dir.y)));
    light = through_haze(light, dir, away);
    frag_color = vec4(mix(light, reflection, water * fresnel), log2(away * dot(dir, camera_basis[2])));
}
