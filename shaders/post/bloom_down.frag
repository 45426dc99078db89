// Halves a level of the bloom pyramid, by the dual filter (Bjorge, "Bandwidth-Efficient
// Rendering", 2015): five bilinear taps over 4x4 texels.
uniform sampler2D finer;

// Exactly two texels to one, even where an odd size leaves this level overhanging the frame: at any
// other ratio the taps would favour some texels, and a moving glow would pulse.
vec3 tap(vec2 pixel) {
    return textureLod(finer, 2.0 * pixel / vec2(textureSize(finer, 0)), 0.0).rgb;
}

vec3 scene(vec2 pixel) {
    const vec2 CORNER = vec2(0.5, -0.5);
    vec3 corners = tap(pixel + CORNER.xx) + tap(pixel + CORNER.xy) + tap(pixel + CORNER.yx) +
                   tap(pixel + CORNER.yy);
    return (corners + tap(pixel)) / 5.0;
}
