// Dust low in the canyon, lit where the shadow map says that the sun reaches it.
// Premultiplied: what it adds, and what share of the picture behind it hides.
#include "kit/upsample.glsl"
#include "kit/noise_volume.glsl"
#include "lib/hash.glsl"
#include "light.glsl"

uniform float dust = 1.0; // [0, 5] Density of the dust
uniform int dust_steps;
uniform sampler2D scene_depth;

const float REACH = 620.0, SCALE_HEIGHT = 42.0, EXTINCTION = 0.0009;

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float z = depth_z(scene_depth, pixel);
    float span = min(z / dot(dir, camera_basis[2]), REACH), stride = span / float(dust_steps);
    vec3 start = shadow_place(camera_eye), heading = shadow_place(camera_eye + dir) - start;

    float lit = 0.0, total = 0.0, t = stride * pixel_jitter(pixel);
    for (int i = 0; i < dust_steps; i++, t += stride) {
        vec3 p = camera_eye + dir * t;
        float drifts = volume_noise((p + time * vec3(7.0, 0.0, 3.0)) / vec3(520.0, 170.0, 520.0)).x;
        float density = exp(-p.y / SCALE_HEIGHT) * square(2.0 * drifts) * saturate(3.0 - 3.0 * t / REACH);
        lit += density * sunlit_at(start + heading * t);
        total += density;
    }
    float hidden = 1.0 - exp(-total * stride * dust * EXTINCTION);
    float phase = 0.12 + 0.2 * henyey_greenstein(dot(dir, sun_direction), 0.62);
    vec3 light = sun * SUNLIGHT * vec3(1.0, 0.8, 0.6) * phase * lit / max(total, 1e-6) + 0.3 * SKYLIGHT;
    return vec4(light * hidden, hidden);
}
