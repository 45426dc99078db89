// The finest dust, which shines toward the sun. The chunks' shadows are cut through it by looking
// along the screen to the sun (Mitchell, "Volumetric Light Scattering as a Post-Process", 2007).
#include "kit/camera.glsl"
#include "world.glsl"

uniform sampler2D ice_cover;

const float REACH = 26.0; // Beyond this the dust is the sheet's to draw.

float unshaded(vec2 pixel) {
    vec3 view = sun * camera_basis;
    vec2 to_sun = view.xy * camera_focal / max(view.z, 0.2) - screen_point(pixel);
    vec2 stride = 0.5 * to_sun / vec2(frame_aspect(), 1.0) / max(length(to_sun), 1.0);
    int steps = quality == 0 ? 14 : quality == 1 ? 30 : 64;
    // Each tap is blurred over a step's length, so that the steps do not show.
    float level = floor(log2(max(0.5 * resolution.y / float(steps), 1.0)) + 0.5);
    float hidden = 0.0;
    for (int i = 0; i < steps; i++) {
        vec2 uv = pixel / resolution + stride * (float(i) + 0.5) / float(steps);
        hidden += textureLod(ice_cover, uv, level).r;
    }
    return mix(0.22, 1.0, exp(-7.0 * hidden / float(steps)));
}

vec4 scene(vec2 pixel) {
    const int STEPS = 6;
    vec3 dir = camera_ray(pixel);
    float dust = 0.0;
    for (int i = 0; i < STEPS; i++) {
        float height = camera_eye.y + dir.y * REACH * square((float(i) + 0.5) / float(STEPS));
        dust += exp(-square(height / thickness)) * (float(i) + 0.5);
    }
    vec3 light = dust_light(dir) * vec3(0.11, 0.135, 0.2); // Finer dust is bluer.
    return vec4(light * dust / float(STEPS * STEPS) * unshaded(pixel), 0.0);
}
