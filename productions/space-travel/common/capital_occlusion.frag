// Bakes the mean height of the ship round each spot: near and far for its top, then for its bottom.
#include "capital_space.glsl"
#include "lib/maths.glsl"

uniform sampler2D from_above, from_below;

vec2 heights_at(vec2 uv) {
    vec2 turned = vec2(1.0 - uv.x, uv.y); // From above, x runs to the left.
    vec2 depth = vec2(textureLod(from_above, turned, 0.0).r, textureLod(from_below, uv, 0.0).r);
    return max((1.0 - 2.0 * depth) * SHIP_EXTENT.y, 0.0);
}

// A mast hides little sky however tall it is, so nothing counts as much higher than it is far.
vec2 mean_heights(vec2 uv, float radius) {
    const int TAPS = 20;
    vec2 sum = vec2(0.0), highest = heights_at(uv) + 1.5 * radius;
    vec2 bearing = vec2(1.0, 0.0);
    for (int i = 0; i < TAPS; i++) {
        bearing = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * bearing; // The golden angle.
        vec2 tap = bearing * radius * sqrt((float(i) + 0.5) / float(TAPS));
        sum += min(heights_at(uv + 0.5 * tap / SHIP_EXTENT.xz), highest);
    }
    return sum / float(TAPS);
}

vec4 scene(vec2 pixel) {
    return vec4(mean_heights(pixel / resolution, 0.7), mean_heights(pixel / resolution, 3.5)).xzyw;
}
