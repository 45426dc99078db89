// What is bright enough to flare, shrunk from the top of the bloom pyramid.
#include "lib/color.glsl"
#include "picture.glsl"

uniform sampler2D bright;
uniform float flare_threshold = 4.0; // [0, 100] Only light brighter than this flares

// By its logarithm, or no one strength would suit both a lamp and the sun.
vec3 scene(vec2 pixel) {
    // A frame that is no multiple of four leaves the pyramid overhanging it.
    vec2 size = vec2(textureSize(bright, 0)), extent = frame_size / 4.0;
    ivec2 taps = ivec2(ceil(extent / resolution));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < taps.x * taps.y; i++) {
        vec2 within = (vec2(i % taps.x, i / taps.x) + 0.5) / vec2(taps) - 0.5;
        vec3 light = textureLod(bright, (pixel + within) / resolution * extent / size, 0.0).rgb;
        float level = luminance(light) * exposure;
        sum += light * log(1.0 + max(level - flare_threshold, 0.0)) / (level + 1e-4);
    }
    return sum / float(taps.x * taps.y);
}
