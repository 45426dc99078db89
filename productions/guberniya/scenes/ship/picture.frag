// Lays the ship over the land and in its air, and adds the heart, beam and blast.
#include "kit/camera.glsl"
#include "kit/layer.glsl"
#include "kit/noise_volume.glsl"
#include "pose.glsl"
#include "traced.glsl"

uniform sampler2D hull, land, air_whole, air_before, blast;

// `ship` is its distance along the ray, and how much of the pixel it covers.
float unhidden(vec2 ship, float t) { return 1.0 - ship.y * step(ship.x, t); }

vec3 heart_glare(vec3 dir, vec2 ship) {
    vec3 to_heart = heart_place() - camera_eye;
    float along = dot(to_heart, dir), off_sq = length_sq(to_heart - along * dir);
    vec3 core = vec3(60.0, 34.0, 14.0) * exp(-off_sq / (600.0 + 1800.0 * heart_power));
    return unhidden(ship, along) * heart_power * (core + 2.0 * EMBER / (1.0 + off_sq / 8e3));
}

// From the ray's closest approach to the ship's axis. A thread finds the ground, and then a
// torrent follows it.
vec3 beam_glare(vec3 dir, vec2 ship) {
    float along = -dot(camera_eye.xz, dir.xz) / max(length_sq(dir.xz), 1e-6);
    vec3 p = camera_eye + along * dir;
    float fallen = 1.0 - p.y / heart_place().y;
    float lit = ease(0.0, 0.02, fallen) * ease(0.0, 0.03, min(beam, 1.0) - fallen);
    float rush = volume_noise(p / vec3(1500.0, 7000.0, 1500.0) + vec3(0.0, 0.45 * time, 0.0)).x;
    float width = 7.0 + fury() * (40.0 + 380.0 * rush * rush) * sqrt(saturate(fallen) + 0.1);
    float off_sq = length_sq(p.xz) / square(width);
    vec3 shaft = vec3(11.0, 12.0, 14.0) * exp(-2.0 * off_sq) + 1.6 * EMBER / (1.0 + off_sq);
    return unhidden(ship, along) * lit * ease(-0.1, 0.0, 1.0 - fallen) * shaft;
}

vec3 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    vec4 iron = textureLod(hull, uv, 0.0), before = textureLod(air_before, uv, 0.0);
    vec4 air = textureLod(air_whole, uv, 0.0), ground = textureLod(land, uv, 0.0);
    vec3 behind = layer_decode(ground.rgb + (1.0 - ground.a) * layer_encode(air.rgb).rgb);
    vec3 veiled = before.rgb + before.a * layer_decode(iron.rgb / max(iron.a, 1e-3));

    vec3 dir = camera_ray(pixel);
    float t = 1000.0 * traced_at(pixel);
    gl_FragDepth = iron.a > 0.5 && t > 0.0 ? camera_depth(t * dot(dir, camera_basis[2])) : 1.0;
    vec2 ship = vec2(t, iron.a);
    vec3 light = mix(behind, veiled, iron.a) + heart_glare(dir, ship);
    vec4 steam = textureLod(blast, uv, 0.0);
    return steam.rgb + saturate(1.0 - steam.a) * (light + beam_glare(dir, ship));
}
