// Skips empty space for a block of pixels at once: marches a cone that holds all their rays, and
// gives the first (r) and last (g) distances at which it is near dust. A miss gives r > g.
#include "field.glsl"

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float cone = 0.7 * camera_pixel_angle(), t = 1.0, last_t = t;
    vec2 span = vec2(FAR, 0.0);
    for (int i = 0; i < 128 && t < FAR; i++) {
        float dust = field_at(camera_eye + t * dir).r, clear = dust - DETAIL_REACH - cone * t;
        float stride = 0.6 * abs(clear) + 0.6 + 0.006 * t;
        if (clear < 0.0) span = vec2(min(span.x, max(t + 2.0 * clear, last_t)), t + stride);
        last_t = t;
        // Nothing shows through a core.
        t += dust < -DETAIL_REACH - cone * t ? FAR : stride;
    }
    return vec4(span, 0.0, 0.0);
}
