// The sea of cloud and the sky over it, with in alpha how much of the sun gets through.
#include "common/cloudscape/march.glsl"
#include "kit/camera.glsl"
#include "lib/hash.glsl"

const float AIRSPEED = 170.0, START = 2500.0; // Metres a second, and where along z.

// Ahead lies the storm's shadow, with lightning in it on every other beat.
vec3 cloud_light(CloudSample at) {
    float toward = dot(camera_ray(gl_FragCoord.xy), sun_direction());
    float day = ease(-7500.0, -3000.0, at.point.z + 0.4 * at.point.x + 1.5 * at.point.y);
    vec3 stroke = vec3(1700.0 * cos(2.4 * floor(beat / 2.0)), -300.0, -6000.0);
    float flash = exp(-5.0 * fract(beat / 2.0)) / square(1.0 + length_sq(at.point - stroke) / 8e5);
    float sunlit = at.sun + 0.5 * at.sky * at.crest * ease(0.3, -0.7, toward);
    return sun_color * (0.015 + day * day) * sunlit *
               (0.15 + 0.05 * henyey_greenstein(toward, 0.55)) +
           sky_color * ((0.15 + 1.3 * at.sky) * (0.5 + 1.4 * at.crest) +
                        45.0 * flash * square(1.2 - at.crest) * (1.3 - at.sky));
}

// Streaks of cirrus, and ahead the dark of the storm.
vec3 high_sky(vec3 dir) {
    vec2 at = rotate(dir.xz / (abs(dir.y) + 0.1), 0.4);
    float broad = volume_noise(vec3(at * vec2(0.035, 0.11), 0.6)).x;
    float fine = volume_noise(vec3(at * vec2(0.2, 0.7) + 0.4 * broad, 0.2)).x;
    float cirrus = ease(0.48, 0.8, 0.9 * broad + 0.15 * fine) * ease(0.0, 0.2, dir.y);
    vec3 lit = 0.8 * haze_color + 0.02 * sun_color + 1.3 * haze_glow(dir);
    float storm = ease(-0.1, -0.8, dir.z + 0.4 * broad - 0.2) * ease(-0.08, 0.12, dir.y);
    return mix(mix(sky_clear(dir), lit, 0.6 * cirrus),
               mix(sky_color, haze_color, 0.15) * (0.2 + 0.8 * fine), storm);
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel), eye = camera_eye + vec3(0.0, 0.0, START - AIRSPEED * time);
    CloudRay ray = CloudRay(eye, dir, 330.0, 0.0, VOLUME_CLEAR, 0.0);
    cloud_march(ray, CLOUD_HORIZON, pixel_jitter(pixel));

    // A ray that runs out of samples on its way down would have met more of the same.
    float met = max(1.0 - ray.light.a, 1e-4),
          cover = mix(met, ease(0.0, 0.2, met), ease(0.0, -0.03, dir.y));
    float sunny = ease(-1.6, 0.0, dir.z); // Haze hardly shows in the storm's shadow.
    vec3 cloud = hazed(ray.light.rgb / met, eye, dir, 0.6 * sunny * ray.mean_t / met);
    return vec4(mix(high_sky(dir), cloud, cover), 1.0 - cover);
}
