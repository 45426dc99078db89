// Shafts of the core's light: how open the sky is, along the way from each pixel to the core.
#include "cloud_cover.glsl"
#include "kit/camera.glsl"

const int TAPS = 28;

vec4 scene(vec2 pixel) {
    vec4 clip = camera_matrix * vec4(0.0, 0.004, 0.0, 1.0);
    vec2 core = 0.5 + 0.5 * clip.xy / max(clip.w, 1e-3), away = pixel / resolution - core;
    float span = length(away * vec2(frame_aspect(), 1.0)) + 1e-4, open = 0.0;
    away *= min(0.22 / span, 1.0); // Only the sky near the core is bright enough to count.
    for (int i = 0; i < TAPS; i++) {
        vec2 uv = core + away * (float(i) + 0.5) / float(TAPS);
        open += (1.0 - textureLod(cloud_picture, uv, 0.0).a) / float(TAPS);
    }
    return vec4(open * open * exp(-5.5 * span));
}
