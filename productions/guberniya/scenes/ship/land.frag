// The land at dusk, premultiplied: dark ranges, and water that mirrors the fire. Where the beam
// strikes, a ring of it runs out over the ground.
#include "common/land/ground.glsl"
#include "dusk.glsl"
#include "kit/layer.glsl"

vec3 burning(vec3 p) {
    float struck = max(beam - 1.0, 0.0), radius = length(p.xz);
    float ragged = volume_noise(p / 2500.0).x, grain = volume_noise(p / vec3(900.0, 900.0, 2500.0)).x;
    float behind = 1300.0 * struck * (0.85 + 0.3 * ragged) - radius;
    float front = ease(-60.0, 0.0, behind) * exp(-max(behind, 0.0) / 90.0) * square(2.0 * grain);
    float embers = ease(0.0, 100.0, behind) * ease(0.45, 0.9, grain) / (1.0 + radius / 600.0);
    return EMBER * min(8.0 * struck, 1.0) * (1.5 * front + 2.0 * embers);
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float entry = (camera_eye.y - LAND_TOP) / max(-dir.y, 1e-4), plain = plain_distance(dir);
    float end = dir.y > 0.0 ? (LAND_TOP - camera_eye.y) / dir.y : plain;
    float t = march(March(camera_eye, dir, vec2(max(entry, 200.0), min(end, LAND_REACH)),
                          2.0 * camera_pixel_angle(), quality == 2 ? 160 : 44));
    t = min(t, plain);
    float cover = t < MARCH_MISS ? 1.0 : 0.0;
    t = min(t, 1e5);

    vec3 p = camera_eye + t * dir, to_heart = normalize(heart_place() - p);
    vec4 ground = ground_at(p.xz);
    float braids = volume_noise(p / vec3(9e3, 9e3, 5e3)).x;
    float water = ease(3.0, 0.0, p.y) * ease(0.56, 0.53, braids + 0.1 * ease(-90.0, 0.0, ground.x));
    vec2 slope = ground.yz * ease(0.0, 5.0, p.y);
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    float snow = ease(0.0, 0.2, p.y / 700.0 - 0.5 - 0.9 * ground.w - 0.2 * length(slope));
    Material material = Material(vec3(mix(0.06, 0.35, snow) * (1.0 - water)), mix(0.9, 0.25, water), 0.0);

    // Only the summits still see the sun.
    vec3 light = shade(material, normal, -dir, 0.5 * ease(350.0, 1000.0, p.y) * ease(22e3, 10e3, t), 2.0 - 1.5 * water) +
                 0.45 * water * dusk(reflect(dir, normal)) * ease(0.2, 0.0, -dir.y) + burning(p) +
                 EMBER * 1.2 * heart_light(p) * light_ggx(material, normal, -dir, to_heart);
    float clarity = haze_clarity(camera_eye, dir, 0.6 * t) * ease(60e3, 15e3, t);
    vec3 air = mix(0.8 * gloom(dir), dusk(dir), 0.6 * ease(12e3, 60e3, t));
    return cover * layer_encode(mix(air, light, clarity));
}
