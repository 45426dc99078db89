// Blends a level of the bloom pyramid with all the coarser ones, smoothing both.
uniform sampler2D level, coarser;
uniform float share; // Of the result that comes from `level`.

// Bilinear filtering spreads a spark into a square. Four taps in a diamond round that off.
vec3 smoothed(sampler2D source, vec2 texel) {
    vec2 size = vec2(textureSize(source, 0)), uv = texel / size;
    vec3 offset = vec3(0.7 / size, 0.0);
    vec4 sum = textureLod(source, uv - offset.xz, 0.0) + textureLod(source, uv + offset.xz, 0.0) +
               textureLod(source, uv - offset.zy, 0.0) + textureLod(source, uv + offset.zy, 0.0);
    return sum.rgb / 4.0;
}

vec3 scene(vec2 pixel) { return mix(smoothed(coarser, 0.5 * pixel), smoothed(level, pixel), share); }
