// The storm, the haze and the light in them, at reduced size: once for the whole ray, and once for
// the part of it that lies before the ship. The first keeps the heart's shafts apart, in alpha.
#include "common/cloudscape/march.glsl"
#include "dusk.glsl"
#include "kit/camera.glsl"
#include "lib/hash.glsl"

uniform sampler2D scouted;

layout(location = 1) out vec4 before_ship;

// Sunset on the far rim, cold day down the eye, lightning within, and the heart from below.
vec3 cloud_light(CloudSample at) {
    float flash = lightning.w / square(1.0 + length_sq(at.point - lightning.xyz) / 3e6);
    float under = at.sky * (0.15 + 2.0 * at.crest * at.crest), radius_sq = length_sq(at.point.xz);
    float sunward = ease(0.0, 20e3, dot(at.point, sun_direction()));
    float eye = ease(4700.0, 6800.0, at.point.y) / (1.0 + square(square(radius_sq / 7e7)));
    return sun_color * 0.16 * at.sun * at.sun * sunward + sky_color * (0.12 + 2.2 * under) +
           COLD * (3.0 * flash + (0.8 + 0.35 * heart_power) * eye) * square(1.15 - at.crest) +
           EMBER * heart_power * 0.1 * exp(-radius_sq / 3e7) * under;
}

// The heart's light that the haze scatters, before `stop` (x) and in all (y). Samples are spaced by
// equal angles seen from the heart (Kulla and Fajardo 2012).
vec2 shafts(vec3 dir, float stop, float jitter) {
    vec3 to_heart = heart_place() - camera_eye;
    float along = dot(to_heart, dir), gap = length(to_heart - along * dir) + 150.0;
    vec2 angles = atan((vec2(0.0, along + 9000.0) - along) / gap), sum = vec2(0.0);
    int steps = quality == 0 ? 4 : quality == 1 ? 7 : 24;
    for (int i = 0; i < steps; i++) {
        float beyond = gap * tan(mix(angles.x, angles.y, (float(i) + jitter) / float(steps)));
        vec3 p = camera_eye + (along + beyond) * dir;
        sum +=
            heart_light(p) * (beyond * beyond + gap * gap) * vec2(step(along + beyond, stop), 1.0);
    }
    return 2.2e-6 * sum * (angles.y - angles.x) / (gap * float(steps));
}

// What the ray has met, through the haze.
vec4 veiled(CloudRay ray) {
    float met = max(1.0 - ray.light.a, 1e-4);
    float clarity = haze_clarity(ray.origin, ray.dir, ray.mean_t / met);
    return vec4(mix(met * gloom(ray.dir), ray.light.rgb, clarity), ray.light.a);
}

// Whether the ship surrounds this pixel by more than its Mandelboxes can be seen through.
bool hidden(vec2 pixel, float stop) {
    const float DEEPEST_CUT = 230.0;
    float reach = 2.0 + DEEPEST_CUT / (stop * camera_pixel_angle()), farthest = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 beside =
            clamp(pixel + reach * (vec2(i & 1, i >> 1) * 2.0 - 1.0), vec2(0.0), resolution - 1.0);
        farthest = max(farthest, texelFetch(scouted, ivec2(beside), 0).r);
    }
    return farthest < 99.0 && stop < 99e3;
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    vec3 dir = camera_ray(pixel);
    float jitter = pixel_jitter(pixel),
          stop = 1000.0 * min(texelFetch(scouted, ivec2(pixel), 0).r, 99.0);
    CloudRay ray = CloudRay(camera_eye, dir, 650.0, 0.0, VOLUME_CLEAR, 0.0);
    vec2 glow = shafts(dir, stop, jitter);

    cloud_march(ray, stop, jitter);
    vec4 near = veiled(ray);
    float clarity = haze_clarity(camera_eye, dir, stop);
    before_ship =
        vec4(near.rgb + near.a * (1.0 - clarity) * gloom(dir) + EMBER * glow.x, near.a * clarity);

    cloud_march(ray, hidden(pixel, stop) ? 0.0 : CLOUD_HORIZON, jitter);
    vec4 whole = veiled(ray);
    frag_color = vec4(whole.rgb + whole.a * dusk(dir), glow.y);
}
