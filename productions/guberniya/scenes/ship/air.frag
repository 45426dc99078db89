// The storm, the haze and the light in them, at reduced size: once for the whole ray, and once for
// the part of it that lies before the ship.
#include "common/cloudscape/march.glsl"
#include "dusk.glsl"
#include "kit/camera.glsl"
#include "lib/hash.glsl"
#include "traced.glsl"

layout(location = 1) out vec4 before_ship;

// Sunset on the far rim, cold day down the eye, lightning within, and from below the heart,
// the fire and its shock.
vec3 cloud_light(CloudSample at) {
    float flash = lightning.w / square(1.0 + length_sq(at.point - lightning.xyz) / 3e6);
    float under = at.sky * (0.15 + 2.0 * at.crest * at.crest), radius_sq = length_sq(at.point.xz);
    float sunward = ease(0.0, 20e3, dot(at.point, sun_direction()));
    float eye = ease(4700.0, 6800.0, at.point.y) / (1.0 + square(square(radius_sq / 7e7)));
    float shock = sqrt(radius_sq) / 1500.0 - 7.0 * beam + 5.0;
    float fire = 0.3 * exp(-radius_sq / 1.2e8) + 1.6 * exp(-shock * shock);
    return sun_color * 0.16 * at.sun * at.sun * sunward + sky_color * (0.12 + 2.2 * under) +
           COLD * (3.0 * flash + (1.1 - 0.5 * fury()) * eye) * square(1.15 - at.crest) +
           EMBER * under * (0.1 * heart_power * exp(-radius_sq / 3e7) + fury() * fire);
}

// What the ray has met, through the haze.
vec4 veiled(CloudRay ray) {
    float met = max(1.0 - ray.light.a, 1e-4);
    float clarity = haze_clarity(ray.origin, ray.dir, ray.mean_t / met);
    return vec4(mix(met * gloom(ray.dir), ray.light.rgb, clarity), ray.light.a);
}

// The nearest and the farthest that were scouted, `reach` pixels to each side.
vec2 scouted_around(vec2 pixel, float reach) {
    vec2 range = vec2(99.0, 0.0);
    for (int i = 0; i < 4; i++) {
        vec2 beside = pixel + reach * (vec2(i & 1, i >> 1) * 2.0 - 1.0);
        float t = texelFetch(scouted, ivec2(clamp(beside, vec2(0.0), resolution - 1.0)), 0).r;
        range = vec2(min(range.x, t), max(range.y, t));
    }
    return range;
}

// Whether the ship surrounds this pixel by more than its Mandelboxes can be seen through.
bool hidden(vec2 pixel, float t) {
    if (t <= 0.0) return false;
    return scouted_around(pixel, 2.0 + DEEPEST_CUT / (t * camera_pixel_angle())).y < 99.0;
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    vec3 dir = camera_ray(pixel);
    // Rays beside the ship stop with it, or smoothing would bleed the sky into its outline.
    float t = traced_at(pixel), jitter = pixel_jitter(pixel);
    float beside = min(scouted_around(pixel, 1.0).x, texelFetch(scouted, ivec2(pixel), 0).r);
    float stop = 1000.0 * (t > 0.0 ? t : beside);
    CloudRay ray = CloudRay(camera_eye, dir, 650.0, 0.0, VOLUME_CLEAR, 0.0);

    cloud_march(ray, stop, jitter);
    vec4 near = veiled(ray);
    float clarity = haze_clarity(camera_eye, dir, stop);
    before_ship = vec4(near.rgb + near.a * (1.0 - clarity) * gloom(dir), near.a * clarity);

    cloud_march(ray, hidden(pixel, t) ? 0.0 : CLOUD_HORIZON, jitter);
    vec4 whole = veiled(ray);
    frag_color = vec4(whole.rgb + whole.a * dusk(dir), 1.0);
}
