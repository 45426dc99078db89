// The sunlit smoke along each ray's way through the shaft, at reduced size.
#include "kit/noise_volume.glsl"
#include "lib/hash.glsl"
#include "sun.glsl"

uniform float smoke = 0.035; // [0, 0.1] The share of the sun that a metre of the shaft scatters

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    vec2 span = shaft_span(dir);
    vec3 entry = camera_eye + span.x * dir, exit = camera_eye + span.y * dir;
    vec3 first = sun_view(entry), last = sun_view(exit);

    int samples = quality == 0 ? 6 : quality == 1 ? 14 : 40;
    float sum = 0.0, jitter = pixel_jitter(pixel);
    for (int i = 0; i < samples; i++)
        sum += sunlit_at(mix(first, last, (float(i) + jitter) / float(samples)));

    vec3 drift = 0.07 * mix(entry, exit, 0.5) - time * vec3(0.004, 0.009, 0.0);
    vec2 curl = volume_noise(drift);
    float wisps = volume_noise(2.1 * drift + 0.35 * curl.xyx).x;
    float streaks =
        volume_noise(vec3(mix(first.xy, last.xy, 0.5) * vec2(0.1, 1.3), 0.003 * time)).x;
    float density = (0.45 + 2.2 * wisps * wisps) * (0.2 + 3.0 * streaks * streaks);
    float toward = dot(dir, sun_direction()), phase = 1.0 + 0.12 * henyey_greenstein(toward, 0.8);
    return vec3(smoke * density * phase * sum / float(samples) / (1.0 + 0.25 * (span.y - span.x)));
}
