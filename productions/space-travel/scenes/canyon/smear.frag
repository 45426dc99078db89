// Blurs what rushes by.
#include "dust.glsl"
#include "motion.glsl"
#include "seen.glsl"

void main() {
    vec2 pixel = gl_FragCoord.xy, motion = motion_at(seen_at(pixel).a);
    float spacing = quality == 2 ? 1.0 : 1.0 + resolution.y / 500.0;
    float taps = clamp(ceil(length(motion) / spacing), 1.0, quality == 2 ? 32.0 : 8.0);
    vec2 stride = motion / taps, at = pixel + 0.5 * (stride - motion);
    vec3 sum = vec3(0.0);
    for (float i = 0.0; i < taps; i++, at += stride) sum += seen_at(at).rgb;
    frag_color = vec4(through_dust(sum / taps, grown_dust_at(pixel).xy), 1.0);
}
