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

struct Billows {
    float crest;  // As CloudSample has it.
    float relief; // From 0 to 2. The side of a billow that faces the sun is the brighter.
};

// `size` is that of the largest. Their wisps fade with `range`, before they are too fine to see.
Billows billows_at(vec3 p, float size, float range, vec3 drift, vec3 sunward) {
    vec3 q = p / (4.0 * size) + drift;
    float crest = volume_noise(q).y, beside = volume_noise(q + sunward).y;
    float wisps = dot(volume_noise(3.7 * q.zxy - drift) - 0.5, vec2(0.5));
    crest += 0.5 * wisps / (1.0 + square(range / (25.0 * size)));
    return Billows(crest, 2.0 * ease(-0.3, 0.3, crest - beside));
}

// How much a `stride` at `depth` takes from a ray that has so much `left`. A cloud thickens over a
// depth of about `soft`. It is a little over, so that the ray does become opaque and stop.
float cloud_opacity(float left, float depth, float stride, float soft) {
    float density = saturate(0.7 * depth / soft);
    float absorbed = 1.0 - exp(-0.9 * density * stride / soft);
    return min(left, 1.05 * left * absorbed + 0.025 * density);
}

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
        vec3 p = ray.origin, baked = vec3(-1.0); // Its depth in the cloud, its sun and its sky.
        int skips = 32;
        do {
            p = ray.origin + (t + jitter * soft * coarse) * ray.dir;
            baked = cloud_at(p);
            t += baked.x < bare ? 1.5 * (soft + bare - baked.x) : 0.0;
        } while (--skips > 0 && baked.x < bare && t < end);
        Billows billows = billows_at(p, ray.billow, t, drift, sunward);

        // As its samples run out, the ray hurries and the cloud comes to meet it.
        float late = pow(float(i) / float(samples), 6.0);
        float depth = baked.x - 0.6 * ray.billow * (1.0 - billows.crest) * (1.0 - late);
        float stride = max(soft * coarse * (1.0 + 6.0 * late), -1.3 * depth);

        float opacity = cloud_opacity(ray.light.a, depth, stride, soft);
        vec3 light = cloud_light(CloudSample(p, baked.y * billows.relief, baked.z, billows.crest));
        ray.light += opacity * vec4(light, -1.0);
        ray.mean_t += opacity * t;
        t += baked.x < bare ? 0.0 : stride; // A skip has moved it already.
        if (t >= end || ray.light.a <= 0.0) break;
    }
    ray.t = t;
}
