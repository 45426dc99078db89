// The finished map: height, slope, and how far each place stands proud of its surroundings.
#include "map.glsl"

uniform sampler2D heights;

float height_at(vec2 pixel) {
    return texelFetch(heights, ivec2(clamp(pixel, vec2(0.0), resolution - 1.0)), 0).r;
}

// East, north, west and south of the pixel.
vec4 around(vec2 pixel, float reach) {
    vec3 by = vec3(reach, -reach, 0.0);
    return max(vec4(height_at(pixel + by.xz), height_at(pixel + by.zx), height_at(pixel + by.yz),
                    height_at(pixel + by.zy)), 0.0);
}

vec4 scene(vec2 pixel) {
    vec2 span = map_place((pixel + 1.0) / resolution) - map_place((pixel - 1.0) / resolution);
    vec4 near = around(pixel, 1.0);
    // Erosion leaves needles of one texel, which rays would hit or miss by luck.
    float height = min(height_at(pixel), dot(near, vec4(0.25)) + 0.08 * length(span));
    vec4 surroundings = mix(around(pixel, 3.0), around(pixel, 10.0), 0.3);
    float proud = max(height, 0.0) - dot(surroundings, vec4(0.25));
    return vec4(height, (near.xy - near.zw) / span, proud / length(span));
}
