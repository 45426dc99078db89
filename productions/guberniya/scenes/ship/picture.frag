// Lays the ship in its air, and adds the heart and the beam.
#include "kit/camera.glsl"
#include "kit/layer.glsl"
#include "pose.glsl"

uniform sampler2D hull, traced, land, air_whole, air_before;

vec3 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    vec4 ship = textureLod(hull, uv, 0.0), before = textureLod(air_before, uv, 0.0);
    vec4 air = textureLod(air_whole, uv, 0.0), ground = textureLod(land, uv, 0.0);
    vec3 light =
        layer_decode(ground.rgb + (1.0 - ground.a) * layer_encode(air.rgb).rgb) + EMBER * air.a;
    light = mix(light, before.rgb + before.a * layer_decode(ship.rgb / max(ship.a, 1e-3)), ship.a);

    float t = 1000.0 * texelFetch(traced, ivec2(uv * vec2(textureSize(traced, 0))), 0).x;
    vec3 dir = camera_ray(pixel), to_heart = heart_place() - camera_eye;
    gl_FragDepth = ship.a > 0.5 && t > 0.0 ? camera_depth(t * dot(dir, camera_basis[2])) : 1.0;
    float along = dot(to_heart, dir), off_sq = length_sq(to_heart - along * dir);
    float seen = 1.0 - ship.a * step(t, along);
    light += seen * heart_power *
             (vec3(60.0, 34.0, 14.0) * exp(-off_sq / (600.0 + 1800.0 * heart_power)) +
              4.0 * EMBER / square(1.0 + off_sq / 3e4));

    // The ray's closest approach to the ship's axis.
    float to_axis = -dot(camera_eye.xz, dir.xz) / max(length_sq(dir.xz), 1e-6);
    vec3 p = camera_eye + to_axis * dir;
    float fallen = 1.0 - p.y / heart_place().y, wide_sq = length_sq(p.xz);
    float lit = ease(0.0, 0.02, fallen) * ease(0.0, 0.03, min(beam, 1.0) - fallen) *
                (1.0 - ship.a * step(t, to_axis));
    // Pulses run down it, and a dome of glowing dust stands at its foot.
    wide_sq /= 1.0 + 0.35 * sin(p.y / 60.0 + 5.0 * time) * sin(p.y / 170.0 + 2.0 * time);
    light += lit * heart_power *
             (vec3(9.0, 6.0, 3.2) * exp(-wide_sq / 300.0) + 0.5 * EMBER / (1.0 + wide_sq / 2e3));
    float dome = length_sq(p * vec3(1.0, p.y > 0.0 ? 1.6 : 6.0, 1.0)) / (1e4 + 6e3 * beam);
    return light + ease(0.97, 1.15, beam) * vec3(12.0, 5.0, 1.5) / square(1.0 + dome);
}
