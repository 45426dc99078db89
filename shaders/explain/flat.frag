// A copy of a pass's target. Depth becomes nearness, which half floats keep far better.
#include "storable.glsl"

uniform sampler2D source;
uniform bool is_depth;

vec4 scene(vec2 pixel) {
    vec4 mean = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i & 1, i >> 1) - 0.5;
        mean += 0.25 * storable(textureLod(source, (pixel + 0.5 * corner) / resolution, 0.0));
    }
    return is_depth ? vec4(1000.0 * (1.0 - mean.r)) : mean;
}
