// Lays the ship over the land and in its air, and adds the heart and the beam.
#include "kit/camera.glsl"
#include "kit/layer.glsl"
#include "pose.glsl"

uniform sampler2D hull, traced, land, air_whole, air_before;

// `ship` is its distance along the ray, and how much of the pixel it covers.
float unhidden(vec2 ship, float t) { return 1.0 - ship.y * step(ship.x, t); }

vec3 heart_glare(vec3 dir, vec2 ship) {
    vec3 to_heart = heart_place() - camera_eye;
    float along = dot(to_heart, dir), off_sq = length_sq(to_heart - along * dir);
    vec3 core = vec3(60.0, 34.0, 14.0) * exp(-off_sq / (600.0 + 1800.0 * heart_power));
    return unhidden(ship, along) * heart_power * (core + 4.0 * EMBER / square(1.0 + off_sq / 3e4));
}

// From the ray's closest approach to the ship's axis. Pulses run down the beam, and a dome of
// glowing dust stands at its foot.
vec3 beam_glare(vec3 dir, vec2 ship) {
    float along = -dot(camera_eye.xz, dir.xz) / max(length_sq(dir.xz), 1e-6);
    vec3 p = camera_eye + along * dir;
    float fallen = 1.0 - p.y / heart_place().y;
    float lit = ease(0.0, 0.02, fallen) * ease(0.0, 0.03, min(beam, 1.0) - fallen);
    float pulses = sin(p.y / 60.0 + 5.0 * time) * sin(p.y / 170.0 + 2.0 * time);
    float off_sq = length_sq(p.xz) / (1.0 + 0.35 * pulses);
    vec3 shaft = vec3(9.0, 6.0, 3.2) * exp(-off_sq / 300.0) + 0.5 * EMBER / (1.0 + off_sq / 2e3);
    float dome = length_sq(p * vec3(1.0, p.y > 0.0 ? 1.6 : 6.0, 1.0)) / (1e4 + 6e3 * beam);
    return unhidden(ship, along) * lit * heart_power * shaft +
           ease(0.97, 1.15, beam) * vec3(12.0, 5.0, 1.5) / square(1.0 + dome);
}

vec3 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    vec4 iron = textureLod(hull, uv, 0.0), before = textureLod(air_before, uv, 0.0);
    vec4 air = textureLod(air_whole, uv, 0.0), ground = textureLod(land, uv, 0.0);
    vec3 behind = layer_decode(ground.rgb + (1.0 - ground.a) * layer_encode(air.rgb).rgb);
    vec3 veiled = before.rgb + before.a * layer_decode(iron.rgb / max(iron.a, 1e-3));

    vec3 dir = camera_ray(pixel);
    float t = 1000.0 * texelFetch(traced, ivec2(uv * vec2(textureSize(traced, 0))), 0).x;
    gl_FragDepth = iron.a > 0.5 && t > 0.0 ? camera_depth(t * dot(dir, camera_basis[2])) : 1.0;
    vec2 ship = vec2(t, iron.a);
    return mix(behind + EMBER * air.a, veiled, iron.a) + heart_glare(dir, ship) +
           beam_glare(dir, ship);
}
