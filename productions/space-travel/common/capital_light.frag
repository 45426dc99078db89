// Lights the surfaces that capital_hull.frag noted, as premultiplied light. A pixel that lies on
// one face is lit once, and a pixel on an edge once for each sample.
#include "capital_shading.glsl"
#include "capital_surface.glsl"
#include "kit/camera.glsl"
#include "kit/layer.glsl"

uniform vec4 ships[12]; // Where each is, and its heat. As many as CAPITAL_MOST_SHIPS.

vec4 light_sample(ivec2 texel) {
    float depth = texelFetch(surface_depth, texel, 0).r;
    HullSurface surface = surface_fetch(texel);
    vec4 ship = ships[depth < 1.0 ? surface.ship : 0];
    vec2 point = screen_point((vec2(texel) + 0.5) / float(surface_scale));
    vec3 sight = camera_basis * vec3(point / camera_focal, 1.0) * camera_z(depth);
    vec3 p = camera_eye - ship.xyz + sight;
    p.z = SHIP_BOW + (p.z - SHIP_BOW) / (1.0 + MOST_STRETCH * square(square(ship.w)));
    vec3 light = hull_light(p, surface.normal, surface.paint, -sight, camera_pixel_angle(), ship.w);
    return depth < 1.0 ? layer_encode(light) : vec4(0.0);
}

bool on_one_face(vec2 pixel) {
    ivec2 first = surface_texel(pixel, 0);
    bool same = texelFetch(surface_cover, ivec2(pixel), 0).r == 1.0;
    vec4 shape = texelFetch(surface_shape, first, 0);
    for (int i = 1; i < 4; i++)
        same = all(bvec2(same, texelFetch(surface_shape, surface_texel(pixel, i), 0) == shape));
    return same;
}

vec4 scene(vec2 pixel) {
    int count = surface_scale == 1 || on_one_face(pixel) ? 1 : 4;
    vec4 sum = vec4(0.0);
    int i = 0;
    do sum += light_sample(surface_texel(pixel, i)) / float(count);
    while (++i < count);
    return vec4(layer_decode(sum.rgb), sum.a);
}
