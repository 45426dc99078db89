// Skips empty space for a block of pixels at once, by marching a cone that holds all their rays.
// r and g: the first and last distances at which it is near dust; a miss gives r > g.
// b and a: the ends of the longest clear stretch between them.
#include "field.glsl"

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float cone = 0.7 * camera_pixel_angle(), t = 1.0, last_t = t;
    vec2 span = vec2(FAR, 0.0), gap = vec2(0.0);
    for (int i = 0; i < 128 && t < FAR; i++) {
        float reach = DETAIL_REACH + cone * t, dust = field_at(camera_eye + t * dir).r;
        float clear = dust - reach, stride = 0.8 * abs(clear) + 0.8 + 0.008 * t;
        if (clear < 0.0) {
            float entry = max(t + 1.8 * clear, last_t);
            if (span.y > 0.0 && entry - span.y > gap.y - gap.x) gap = vec2(span.y, entry);
            span = vec2(min(span.x, entry), t + stride);
        }
        last_t = t;
        t += dust < -reach ? FAR : stride; // Nothing shows through a core.
    }
    return vec4(span, gap);
}
