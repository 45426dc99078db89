// Low cloud, with the towers' shadows in it: each stretch's optical depth and scattered sun.
#include "air.glsl"
#include "kit/noise_volume.glsl"
#include "kit/shadow.glsl"

layout(location = 1) out vec4 frag_lights;

uniform float scud = 1.0; // [0, 4] How thick the low cloud is

const vec3 CLOUD_SIZE = vec3(2300.0, 800.0, 2300.0);

void main() {
    vec3 dir = camera_ray(gl_FragCoord.xy);
    vec4 ends = scud_marks(), starts = vec4(0.0, ends.xyz), depths = vec4(0.0), lights = vec4(0.0);
    int samples = quality == 0 ? 2 : quality == 1 ? 4 : 16;
    float jitter = pixel_jitter(gl_FragCoord.xy), clarity = 1.0;
    for (int k = 0; k < 4; k++) {
        float stride = (ends[k] - starts[k]) / float(samples);
        vec2 sum = vec2(0.0);
        int i = 0;
        do {
            vec3 p = camera_eye + dir * (starts[k] + stride * (float(i) + jitter));
            vec2 noise = volume_noise((p + vec3(9.0 * time, 0.0, 0.0)) / CLOUD_SIZE);
            // One bank lies on the ground, and another catches on the keep's waist.
            float banks = max(0.1 - p.y / 900.0, 0.06 - abs(p.y - 520.0) / 1400.0);
            float cloud = max(0.8 * noise.x + 0.2 * noise.y - 0.57 + banks, 0.0);
            float near = ease(1900.0, 900.0, length(p.xz));
            float depth = scud * stride * near * 0.15 * cloud * cloud;
            float sunlit = clarity * (0.15 + 0.85 * shadow_in_air(p));
            sum += vec2(depth, sunlit * (0.016 * min(depth, 1.0) + 1e-6 * stride));
            clarity *= exp(-depth);
        } while (++i < samples);
        vec4 stretch = vec4(equal(ivec4(k), ivec4(0, 1, 2, 3)));
        depths += stretch * sum.x;
        lights += stretch * sum.y;
    }
    frag_color = depths;
    frag_lights = lights;
}
