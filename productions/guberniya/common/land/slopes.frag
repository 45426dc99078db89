// Shades the mountains and the sky, and their images under the water. Alpha marks the images.
#include "lit.glsl"

const vec3 BASALT = vec3(0.075, 0.072, 0.075), SCREE = vec3(0.12, 0.105, 0.095);
const vec3 MOSS = vec3(0.075, 0.115, 0.035), STRAW = vec3(0.15, 0.135, 0.055), SNOW = vec3(0.7);

// light.frag's result, from the texels that were made for a distance like `t`.
vec4 soft_at(vec2 pixel, float t) {
    vec2 size = vec2(textureSize(land_light, 0)), place = pixel / resolution * size - 0.5;
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i & 1, i >> 1), texel = clamp(floor(place) + corner, vec2(0.0), size - 1.0);
        vec2 share = 1.001 - abs(corner - fract(place));
        float other = min(distance_at((texel + 0.5) / size), LAND_REACH);
        float weight = share.x * share.y / (1e-3 + square(other / t - 1.0));
        sum += weight * texelFetch(land_light, ivec2(texel), 0);
        total += weight;
    }
    return sum / total;
}

vec3 mountain(vec3 p, vec3 dir, float footprint, float sunlit) {
    vec4 ground = ground_at(p.xz);
    float steep = length(ground.yz), width = 26.0;
    vec3 rough = vec3(0.0);
    vec2 at = p.xz + 0.6 * p.y;
    for (int i = 0; i < 4 && width > footprint; i++, width *= 0.4) {
        rough += (terrain_noise(at / width) - vec3(0.5, 0.0, 0.0)) * ease(1.0, 3.0, width / footprint);
        at = vec2(0.8 * at.x + 0.6 * at.y, 0.8 * at.y - 0.6 * at.x);
    }
    float rock = ease(0.95, 1.35, steep + 0.4 * rough.x + 0.5 * ground.w);
    float green = ease(0.0, 0.25, 0.85 - 0.45 * steep - p.y / 1100.0 + 0.22 * rough.x + 0.9 * ground.w) *
                  ease(1.0, 14.0, p.y + 8.0 * rough.x);
    float snow = ease(0.0, 0.12, p.y / 800.0 - 0.5 - 0.7 * ground.w - 0.25 * steep + 0.2 * rough.x);
    vec3 albedo = mix(SCREE * ease(-8.0, 25.0, p.y), mix(MOSS, STRAW, saturate(0.35 + 0.6 * rough.x + 2.0 * ground.w)), green);
    albedo = mix(albedo, BASALT * (1.2 + rough.x), rock);
    albedo = mix(albedo, SNOW, snow);
    vec2 slope = ground.yz + rough.yz * mix(0.07, 0.34, rock * (1.0 - snow));
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    return shade(Material(albedo, 0.9, 0.0), normal, -dir, sunlit, clamp(0.85 + 0.9 * ground.w, 0.3, 1.1));
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float t = distance_at(pixel / resolution), reach = min(t, LAND_REACH);
    float plain = plain_distance(dir), first_leg = plain < t ? min(plain, 1e6) : 0.0;
    vec3 onward = plain < t ? unmirrored(dir) : dir;
    vec4 soft = soft_at(pixel, reach);
    vec3 light = sky_along(onward, pixel);
    // A loop, since a software renderer pays for a branch that it does not take.
    for (bool hit = t < MARCH_MISS; hit; hit = false) {
        vec3 lit = mountain(unmirrored(camera_eye + dir * t), onward, t * camera_pixel_angle(), soft.x);
        light = hazed(lit, camera_eye + dir * first_leg, onward, t - first_leg);
    }
    light = misted(hazed(light, camera_eye, dir, first_leg), onward, soft.z);
    return vec4(light, float(plain < t));
}
