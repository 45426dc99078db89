// Halves a picture. Light is averaged as the eye sees it, or a bright edge would keep its steps.
#include "kit/camera.glsl"

uniform sampler2D large;

vec4 scene(vec2 pixel) {
    ivec2 last = textureSize(large, 0) - 1;
    vec4 mean = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec4 texel = texelFetch(large, min(2 * ivec2(pixel) + ivec2(i & 1, i >> 1), last), 0);
        mean += 0.25 * vec4(sqrt(max(texel.rgb, 0.0)), texel.a);
    }
    gl_FragDepth = camera_depth(exp2(mean.a));
    return vec4(mean.rgb * mean.rgb, mean.a);
}
