// Shafts of the core's light: how open the sky is, along the way from each pixel to the core.
#include "cloud_cover.glsl"
#include "kit/camera.glsl"
#include "lib/noise.glsl"

const int TAPS = 28;

vec4 scene(vec2 pixel) {
    vec4 clip = camera_matrix * vec4(0.0, 0.004, 0.0, 1.0);
    vec2 core = 0.5 + 0.5 * clip.xy / max(clip.w, 1e-3), away = pixel / resolution - core;
    float span = length(away * vec2(frame_aspect(), 1.0)) + 1e-4, open = 0.0;
    away *= min(0.22 / span, 1.0); // Only the sky near the core is bright enough to count.
    for (int i = 0; i < TAPS; i++) {
        vec2 uv = core + away * (float(i) + 0.5) / float(TAPS);
        open += (1.0 - textureLod(cloud_cover, uv, 0.0).a) / float(TAPS);
    }

    // Clouds too small to see comb it further.
    vec2 around = normalize(away * vec2(frame_aspect(), 1.0) + 1e-6) * 8.0;
    float combed = noise_fbm(vec3(around, 0.25 * time), 3);
    float contrast = 0.18 * ease(0.02, 0.25, span) * ease(0.6, 0.35, length(camera_eye));
    combed = mix(1.0, 3.6 * combed * combed, contrast);
    return vec4(open * open * combed);
}
