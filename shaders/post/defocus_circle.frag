// The picture at a smaller size, with its circle of confusion in alpha.
#include "confusion.glsl"
#include "picture.glsl"

vec4 scene(vec2 pixel) {
    vec3 light = vec3(0.0);
    float sharpest = 1e6;
    for (int i = 0; i < 4; i++) {
        vec2 uv = (pixel + 0.5 * vec2(i % 2, i / 2) - 0.25) / resolution;
        light += finite_light(textureLod(picture, uv, 0.0).rgb);
        // A texel that holds any of a sharp thing must not spread it.
        float circle = confusion(textureLod(depth, uv, 0.0).r);
        sharpest = abs(circle) < abs(sharpest) ? circle : sharpest;
    }
    return vec4(light / 4.0, sharpest);
}
