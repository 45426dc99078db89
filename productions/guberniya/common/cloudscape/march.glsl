// Gathers the light of a cloudscape along a ray. The includer defines `cloud_light`.
#pragma once
#include "kit/weather.glsl"
#include "kit/noise_volume.glsl"
#include "space.glsl"

struct CloudSample {
    vec3 point;
    float sun, sky; // The shares that reach it.
    float crest;    // 1 on a billow and 0 in the crease between two.
};

vec3 cloud_light(CloudSample at);

struct CloudRay {
    vec3 origin, dir;
    float billow; // The size of the largest, in metres.
    float t;      // How far it has come.
    vec4 light;   // As lib/volume.glsl has it.
    float mean_t; // The distance of what it has met, weighted by opacity.
};

const float CLOUD_HORIZON = 70e3;

// Carries the ray on as far as `end`. It strides through clear air by the baked depth, and creeps
// only through the cloud's skin, which billows erode.
void cloud_march(inout CloudRay ray, float end, float jitter) {
    vec2 slab = (cloud_extent.xy - ray.origin.y) / (abs(ray.dir.y) > 1e-5 ? ray.dir.y : 1e-5);
    float t = max(ray.t, min(slab.x, slab.y));
    end = min(min(end, CLOUD_HORIZON), max(slab.x, slab.y));

    int samples = quality == 0 ? 14 : quality == 1 ? 24 : 64;
    float coarse = quality == 0 ? 1.7 : quality == 1 ? 1.0 : 0.45;
    float bare = 0.12 * ray.billow; // Billows leave next to nothing this near the baked surface.
    vec3 drift = time * vec3(0.002, -0.0015, 0.001), sunward = 0.035 * sun_direction();
    for (int i = 0; i < samples && t < end && ray.light.a > 0.0; i++) {
        float soft = 0.05 * ray.billow + 0.004 * t;
        vec3 p = ray.origin, baked = vec3(-1.0);
        int skips = 32;
        do {
            p = ray.origin + (t + jitter * soft * coarse) * ray.dir;
            baked = cloud_at(p);
            t += baked.x < bare ? 1.5 * (soft + bare - baked.x) : 0.0;
        } while (--skips > 0 && baked.x < bare && t < end);
        vec3 q = p / (4.0 * ray.billow) + drift;
        float crest = volume_noise(q).y, beside = volume_noise(q + sunward).y;
        float wisps = dot(volume_noise(3.7 * q.zxy - drift) - 0.5, vec2(0.5));
        crest += 0.5 * wisps / (1.0 + square(t / (25.0 * ray.billow)));
        // As its samples run out, the ray hurries and the cloud comes to meet it.
        float late = pow(float(i) / float(samples), 6.0);
        float depth = baked.x - 0.6 * ray.billow * (1.0 - crest) * (1.0 - late);
        float stride = max(soft * coarse * (1.0 + 6.0 * late), -1.3 * depth);
        float density = saturate(0.7 * depth / soft),
              absorbed = 1.0 - exp(-0.9 * density * stride / soft);
        // A little over, so that the ray does become opaque and stop.
        float opacity = min(ray.light.a, 1.05 * ray.light.a * absorbed + 0.025 * density);
        // The side of a billow that faces the sun is the brighter.
        float relief = 2.0 * ease(-0.3, 0.3, crest - beside);
        ray.light +=
            opacity * vec4(cloud_light(CloudSample(p, baked.y * relief, baked.z, crest)), -1.0);
        ray.mean_t += opacity * t;
        t += baked.x < bare ? 0.0 : stride; // A skip has moved it already.
        if (t >= end || ray.light.a <= 0.0) break;
    }
    ray.t = t;
}
