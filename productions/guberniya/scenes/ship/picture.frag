// Lays the ship in its air, and adds the heart and the beam.
#include "kit/camera.glsl"
#include "kit/layer.glsl"
#include "pose.glsl"

uniform sampler2D hull, traced, air_whole, air_before;

vec3 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    vec4 ship = textureLod(hull, uv, 0.0), before = textureLod(air_before, uv, 0.0);
    vec3 light = mix(textureLod(air_whole, uv, 0.0).rgb,
                     before.rgb + before.a * layer_decode(ship.rgb / max(ship.a, 1e-3)), ship.a);

    float t = 1000.0 * texelFetch(traced, ivec2(uv * vec2(textureSize(traced, 0))), 0).x;
    vec3 dir = camera_ray(pixel), to_heart = heart_place() - camera_eye;
    float along = dot(to_heart, dir), off_sq = length_sq(to_heart - along * dir);
    float seen = 1.0 - ship.a * step(t, along);
    light += seen * heart_power() * (vec3(60.0, 34.0, 14.0) * exp(-off_sq / 4e3) + 4.0 * EMBER / square(1.0 + off_sq / 3e4));

    // The ray's closest approach to the ship's axis.
    float to_axis = -dot(camera_eye.xz, dir.xz) / max(length_sq(dir.xz), 1e-6);
    vec3 p = camera_eye + to_axis * dir;
    float fallen = 1.0 - p.y / heart_place().y, wide_sq = length_sq(p.xz);
    float lit = ease(0.0, 0.02, fallen) * ease(0.0, 0.1, 1.1 * beam - fallen) * (1.0 - ship.a * step(t, to_axis));
    return light + lit * heart_power() * (vec3(14.0, 8.0, 3.5) * exp(-wide_sq / 400.0) + 0.8 * EMBER / (1.0 + wide_sq / 3e3));
}
