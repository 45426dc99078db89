// The land at dusk, as a layer: dark ranges, and water that mirrors the fire.
#include "common/detail.glsl"
#include "common/land/map.glsl"
#include "dusk.glsl"
#include "kit/layer.glsl"
#include "kit/march.glsl"
#include "lib/hit.glsl"
#include "lib/terrain.glsl"

uniform sampler2D land_map;

layout(location = 1) out float land_distance;

const float VISIBILITY = 26e3;

vec4 ground_at(vec2 place) { return textureLod(land_map, map_uv(place), 0.0); }

// So far off, a slim margin will do.
float field(Probe at) {
    vec4 ground = ground_at(at.point.xz);
    return terrain_room(at.point.y - ground.x, ground.yz, at.dir, 0.8);
}

vec3 ground_light(vec3 p, vec3 dir, float t) {
    vec4 ground = ground_at(p.xz);
    vec2 broad = volume_noise(p / vec3(7e3, 7e3, 4e3)),
         fine = volume_noise(p / vec3(900.0, 900.0, 1300.0));
    float shore = 0.85 * broad.x + 0.15 * fine.x + 0.1 * ease(-90.0, 0.0, ground.x);
    float water = ease(25.0, 10.0, ground.x + 20.0) * ease(0.66, 0.5, shore),
          near = ease(14e3, 3e3, t);
    vec2 slope = ground.yz * ease(0.0, 5.0, ground.x);
    slope += (fine - 0.5) * near * mix(0.25 + 1.2 * length(slope), 0.09, water);
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y)), mirrored = reflect(dir, normal);

    float albedo = (0.015 + 0.05 * fine.y) * (1.0 - water);
    Material material = Material(vec3(albedo), mix(0.8, 0.25, water), 0.0);
    float sunlit = 0.5 * ease(350.0, 1000.0, p.y) * near; // Only the summits still see it.
    vec3 overhead = mix(dusk(mirrored), COLD * 0.06, ease(0.06, 0.2, mirrored.y));
    vec3 light = shade(material, normal, -dir, sunlit, 2.0 - 1.8 * water) + 0.5 * water * overhead;
    // The heart lights the land, until the fire outshines it.
    vec3 to_fire = vec3(0.0, mix(heart_place().y, 900.0, fury()), 0.0) - p;
    return light + EMBER * mix(8e5 * heart_power, 3e7, fury()) / length_sq(to_fire) *
                       light_ggx(material, normal, -dir, normalize(to_fire));
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float descent = max(-dir.y, 1e-5), plain = camera_eye.y / descent;
    float end = dir.y > 0.0 ? (LAND_TOP - camera_eye.y) / dir.y : plain;
    vec2 span = vec2((camera_eye.y - LAND_TOP) / descent, min(end, VISIBILITY));
    float t = march(March(camera_eye, dir, span, 2.5 * detail_angle(), quality == 2 ? 160 : 64));
    t = min(t, plain);
    float cover = ease(4.0 * VISIBILITY, VISIBILITY, t);
    land_distance = t = min(t, VISIBILITY);

    float clarity = haze_clarity(camera_eye, dir, 0.6 * t) * ease(VISIBILITY, 0.3 * VISIBILITY, t);
    vec3 light = mix(gloom(dir) * mix(0.6, 1.3, t / VISIBILITY),
                     ground_light(camera_eye + t * dir, dir, t), clarity);
    return cover * layer_encode(light);
}
