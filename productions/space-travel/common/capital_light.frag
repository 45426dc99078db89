// Lights the surfaces that capital_hull.frag noted, as premultiplied light. At `high` a pixel that
// lies on one face is lit at two opposite samples; every other pixel is lit at them all.
#include "capital_sample.glsl"

bool on_one_face(vec2 pixel) {
    ivec2 first = surface_texel(pixel, 0);
    bool same = quality == 1 && texelFetch(surface_cover, ivec2(pixel), 0).r == 1.0;
    vec4 shape = texelFetch(surface_shape, first, 0);
    for (int i = 1; i < 4 && same; i++)
        same = texelFetch(surface_shape, surface_texel(pixel, i), 0) == shape;
    return same;
}

vec4 scene(vec2 pixel) {
    bool plain = on_one_face(pixel);
    int count = plain ? 2 : surface_samples(), stride = plain ? 3 : 1;
    vec4 sum = vec4(0.0);
    int i = 0;
    do sum += light_sample(surface_texel(pixel, i * stride), false) / float(count);
    while (++i < count);
    return vec4(layer_decode(sum.rgb), sum.a);
}
