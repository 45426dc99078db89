// A sheet as a picture. Light is tone mapped. Anything else is data, and is spread over the whole
// range of tones: one channel from ink to paper, two as orange and blue, and three as rust, teal
// and blue.
#include "levels.glsl"
#include "lib/color.glsl"

uniform sampler2D sheet, levels;
uniform sampler2D under; // The same target, before this pass drew into it.
uniform vec2 tiles;
uniform float aspect;
uniform int channels;
uniform bool fills_frame, is_bytes, is_finished, spotlit;

const vec3 MOUNT = vec3(0.075, 0.075, 0.085); // Round what does not fill the picture.
const float FLAT = 2e-4;                      // A channel that varies less says nothing.

const mat3 THREE_INKS = mat3(0.72, 0.3, 0.1, 0.14, 0.47, 0.3, 0.1, 0.17, 0.5);

vec4 level(int i) { return texelFetch(levels, ivec2(i, 0), 0); }

// From 0 to 1: partly the value's rank among all the texels, and partly its place in their range.
vec4 spread(vec4 value) {
    vec4 low = level(0), high = level(LEVELS - 1), rank = vec4(0.0), steps = vec4(0.0);
    for (int i = 1; i < LEVELS; i++) {
        vec4 width = level(i) - level(i - 1), counts = step(FLAT, width);
        rank += counts * clamp((value - level(i - 1)) / max(width, FLAT), 0.0, 1.0);
        steps += counts;
    }
    vec4 place = clamp((value - low) / max(high - low, FLAT), 0.0, 1.0);
    return mix(place, rank / max(steps, 1.0), 0.6 * min(steps, 1.0));
}

vec3 ink_to_paper(float tone) {
    vec3 color = mix(vec3(0.03, 0.04, 0.08), vec3(0.16, 0.33, 0.46), smoothstep(0.0, 0.45, tone));
    color = mix(color, vec3(0.86, 0.66, 0.42), smoothstep(0.3, 0.85, tone));
    return mix(color, vec3(1.0, 0.97, 0.9), smoothstep(0.7, 1.0, tone));
}

float largest(vec3 v) { return max(v.x, max(v.y, v.z)); }

vec3 develop(vec4 texel) {
    if (is_finished) return texel.rgb;
    vec4 low = level(0), middle = level(LEVELS / 2), high = level(LEVELS - 1), tone = spread(texel);
    if (channels == 1) return ink_to_paper(tone.r);
    if (channels == 2) return tone.r * vec3(0.95, 0.55, 0.2) + tone.g * vec3(0.05, 0.42, 0.75);
    if (largest(high.rgb - low.rgb) < FLAT && high.a - low.a > FLAT) return ink_to_paper(tone.a);
    if (largest(abs(high.gbb) + abs(low.gbb)) < FLAT && high.r - low.r > FLAT && !fills_frame)
        return ink_to_paper(tone.r);

    bool is_light = largest(-low.rgb) < 0.02 && largest(middle.rgb) < (fills_frame ? 6.0 : 0.06);
    if (!is_light || (is_bytes && fills_frame)) return 0.04 + THREE_INKS * tone.rgb;
    float gain = clamp(0.8 / max(largest(high.rgb), FLAT), 1.0, fills_frame ? 4.0 : 32.0);
    return srgb_encode(tone_map_aces(gain * max(texel.rgb, 0.0)));
}

// Unfiltered when it is enlarged, so that a small buffer shows how few its texels are.
vec4 texel_of(sampler2D source, vec2 uv, float shown_width) {
    ivec2 texels = textureSize(source, 0);
    if (float(texels.x) >= shown_width) return textureLod(source, uv, 0.0);
    return texelFetch(source, min(ivec2(uv * vec2(texels)), texels - 1), 0);
}

vec3 scene(vec2 pixel) {
    vec2 size = resolution;
    if (!fills_frame) {
        vec2 shape = vec2(clamp(aspect, 0.25, 8.0), 1.0), room = 0.92 * resolution / shape;
        size = shape * min(room.x, room.y);
    }
    vec2 uv = (pixel - 0.5 * resolution) / size + 0.5;
    vec2 to_edge = (0.5 - abs(fract(uv * tiles) - 0.5)) * size / tiles;
    bool in_gap = tiles.x > 1.0 && min(to_edge.x, to_edge.y) < 0.004 * resolution.y;
    if (in_gap || uv != clamp(uv, 0.0, 1.0)) return MOUNT;
    vec3 color = develop(texel_of(sheet, uv, size.x));
    if (!spotlit) return color;
    float change = largest(abs(color - develop(texel_of(under, uv, size.x))));
    return mix(vec3(0.02 + 0.3 * luminance(color)), color, smoothstep(0.002, 0.03, change));
}
