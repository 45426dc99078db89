// Brings the dust up to a size at which one texel is enough for all pixels but a silhouette's.
#include "dust.glsl"
#include "motion.glsl"

uniform sampler2D color;

vec4 scene(vec2 pixel) {
    float remoteness = texelFetch(color, ivec2(pixel / resolution * frame_size - 0.25), 0).a;
    return vec4(dust_between(pixel, remoteness), remoteness, length(motion_at(remoteness)));
}
