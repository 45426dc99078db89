// Lays the blurred picture over the sharp one, wherever a circle is wider than a pixel.
#include "confusion.glsl"

uniform sampler2D circles;

vec4 scene(vec2 pixel) {
    vec4 blurred = textureLod(circles, pixel / resolution, 0.0);
    float scale = resolution.y / float(textureSize(circles, 0).y);
    // Only what is in front spills past its own outline.
    float circle = max(confusion(texelFetch(depth, ivec2(pixel), 0).r), -blurred.a * scale);
    return vec4(blurred.rgb, 1.0) * smoothstep(0.3 * scale, scale, circle);
}
