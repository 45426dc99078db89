// The land at dusk, as a layer: dark ranges, and water that mirrors the fire. From where the beam
// strikes, a burning wall runs out over the ground.
#include "common/land/map.glsl"
#include "dusk.glsl"
#include "kit/layer.glsl"
#include "kit/march.glsl"
#include "lib/hit.glsl"
#include "lib/terrain.glsl"

uniform sampler2D land_map;

const float VISIBILITY = 26e3;

vec4 ground_at(vec2 place) { return textureLod(land_map, map_uv(place), 0.0); }

// From this far off a clipped crest cannot be seen, so the margin is slim.
float field(Probe at) {
    vec4 ground = ground_at(at.point.xz);
    return terrain_room(at.point.y - ground.x, ground.yz, at.dir, 0.8);
}

float fire_radius() { return 1750.0 * pow(max(beam - 1.0, 0.0), 0.7); }

// The wall's light where a ray crosses it.
vec3 fire_wall(vec3 p) {
    vec2 noise =
        volume_noise(vec3(p.xz / (1.3 * fire_radius() + 300.0), p.y / 1800.0 - 0.05 * time));
    float height = (30.0 + 0.14 * fire_radius()) * square(square(noise.x + 0.6 * noise.y + 0.2));
    float heat = saturate(1.0 - p.y / height) * ease(0.0, 12.0, p.y);
    return heat * (0.2 * EMBER + vec3(2.0, 0.6, 0.1) * square(heat * heat * noise.y));
}

vec3 ground_light(vec3 p, vec3 dir, float t) {
    vec4 ground = ground_at(p.xz);
    vec2 broad = volume_noise(p / vec3(7e3, 7e3, 4e3)),
         fine = volume_noise(p / vec3(900.0, 900.0, 1300.0));
    float shore = 0.85 * broad.x + 0.15 * fine.x + 0.1 * ease(-90.0, 0.0, ground.x);
    float water = ease(25.0, 10.0, ground.x + 20.0) * ease(0.56, 0.54, shore),
          near = ease(14e3, 3e3, t);
    vec2 slope = ground.yz * ease(0.0, 5.0, ground.x);
    slope += (fine - 0.5) * near * mix(0.25 + 1.2 * length(slope), 0.09, water);
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y)), mirrored = reflect(dir, normal);

    float snow = ease(0.0, 0.2, p.y / 700.0 - 0.5 - 0.9 * ground.w - 0.2 * length(slope)) * near;
    float albedo = mix(0.015 + 0.05 * fine.y, 0.25, snow) * (1.0 - water);
    Material material = Material(vec3(albedo), mix(0.85, 0.2, water), 0.0);
    float sunlit = 0.5 * ease(350.0, 1000.0, p.y) * near; // Only the summits still see it.
    vec3 overhead = mix(dusk(mirrored), COLD * 0.06, ease(0.06, 0.2, mirrored.y));
    vec3 light = shade(material, normal, -dir, sunlit, 2.0 - 1.8 * water) + 0.5 * water * overhead;
    // The beam's image is a streak, which the ripples fray.
    float aside = dot(normalize(mirrored.xz), vec2(p.z, -p.x)) + 900.0 * slope.x;
    light += EMBER * water * heart_power * ease(0.6, 1.0, beam) * step(dot(p.xz, dir.xz), 0.0) *
             0.5 / (1.0 + square(aside / 60.0));
    light += EMBER * 0.55 * heart_light(p) *
             light_ggx(material, normal, -dir, normalize(heart_place() - p));

    float within = fire_radius() - length(p.xz);
    float embers = ease(0.0, 60.0, within) * square(ease(0.35, 0.9, fine.x)) * 0.7;
    float glow = ease(1.0, 1.2, beam) * (albedo + 0.01) * 2.0 * exp(-abs(within) / 600.0);
    return light + EMBER * (embers + glow);
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float descent = max(-dir.y, 1e-5), plain = camera_eye.y / descent;
    float end = dir.y > 0.0 ? (LAND_TOP - camera_eye.y) / dir.y : plain;
    vec2 span = vec2((camera_eye.y - LAND_TOP) / descent, min(end, VISIBILITY));
    float t = march(March(camera_eye, dir, span, 1.6 * camera_pixel_angle(),
                          quality == 2   ? 160
                          : quality == 1 ? 64
                                         : 40));
    t = min(t, plain);
    float cover = ease(4.0 * VISIBILITY, VISIBILITY, t);
    t = min(t, VISIBILITY);

    float clarity = haze_clarity(camera_eye, dir, 0.6 * t) * ease(VISIBILITY, 0.3 * VISIBILITY, t);
    vec3 light = mix(gloom(dir) * mix(0.6, 1.3, t / VISIBILITY),
                     ground_light(camera_eye + t * dir, dir, t), clarity);

    // The wall is a cylinder. It fades where it is seen edge on.
    float level = length(dir.xz) + 1e-6;
    vec3 flatten = vec3(1.0, 0.0, 1.0);
    vec2 wall = hit_sphere(camera_eye * flatten, dir * flatten / level, fire_radius()) / level;
    for (int i = 0; i < 2 && wall.x < wall.y && wall[i] < t; i++)
        light += fire_wall(camera_eye + wall[i] * dir) * step(0.0, wall[i]) *
                 ease(0.0, 1.7 * fire_radius() + 1.0, wall.y - wall.x);
    return cover * layer_encode(light);
}
