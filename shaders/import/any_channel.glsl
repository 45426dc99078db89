// Pasted source does not say whether a channel was a picture, a cube or a volume. It is always a
// picture here, and these take the place of the built-in functions to read it as any of the three.
vec2 orrery_flat(vec2 p) { return p; }
vec2 orrery_flat(vec3 p) { return p.xy + vec2(0.37, 0.17) * p.z; }

#define ORRERY_READERS(Point) \
    vec4 orrery_texture(sampler2D s, Point p) { return texture(s, orrery_flat(p)); } \
    vec4 orrery_texture(sampler2D s, Point p, float bias) { \
        return texture(s, orrery_flat(p), bias); \
    } \
    vec4 orrery_textureLod(sampler2D s, Point p, float level) { \
        return textureLod(s, orrery_flat(p), level); \
    } \
    vec4 orrery_textureGrad(sampler2D s, Point p, Point across, Point up) { \
        return textureGrad(s, orrery_flat(p), orrery_flat(across), orrery_flat(up)); \
    }

ORRERY_READERS(vec2)
ORRERY_READERS(vec3)

vec4 orrery_texelFetch(sampler2D s, ivec2 cell, int level) { return texelFetch(s, cell, level); }

vec4 orrery_texelFetch(sampler2D s, ivec3 cell, int level) {
    return texelFetch(s, abs(cell.xy + ivec2(37, 17) * cell.z) % textureSize(s, level), level);
}
