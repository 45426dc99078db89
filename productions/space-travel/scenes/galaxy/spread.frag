// Spreads the marched galaxy over the frame, averaging away the pattern of its samples.
uniform sampler2D marched;
uniform float disc_depth, march_scale;

vec4 tap(vec2 texel) {
    return textureLod(marched, min(texel, resolution * march_scale - 0.5) / resolution, 0.0);
}

vec4 scene(vec2 pixel) {
    vec2 texel = pixel * march_scale, reach = vec2(0.5, -0.5) * min(3.0 * disc_depth, 1.0);
    return 0.25 * (tap(texel + reach.xx) + tap(texel + reach.xy) + tap(texel + reach.yx) +
                   tap(texel + reach.yy));
}
