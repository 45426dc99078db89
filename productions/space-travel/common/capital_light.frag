// Lights the surfaces that capital_hull.frag noted, as premultiplied light. A pixel that lies on
// one face is lit once, and a pixel on an edge once for each sample.
#include "capital_shading.glsl"
#include "capital_surface.glsl"
#include "kit/camera.glsl"
#include "kit/layer.glsl"

uniform vec4 ships[12]; // Where each is, and its heat. As many as CAPITAL_MOST_SHIPS.

// The light of one sample, moved by `nudge` pixels across its face.
vec4 light_sample(ivec2 texel, float nudge) {
    float depth = texelFetch(surface_depth, texel, 0).r;
    HullSurface surface = surface_fetch(texel);
    vec4 ship = ships[depth < 1.0 ? surface.ship : 0];
    vec2 point = screen_point((vec2(texel) + 0.5) / float(surface_scale));
    vec3 ray = camera_basis * vec3(point / camera_focal, 1.0);
    vec3 moved = ray + (camera_basis[0] + camera_basis[1]) * nudge * camera_pixel_angle();
    float slide = min(dot(ray, surface.normal), -0.02) / min(dot(moved, surface.normal), -0.02);
    vec3 sight = moved * slide * camera_z(depth);

    vec3 p = camera_eye - ship.xyz + sight;
    p.z = SHIP_BOW + (p.z - SHIP_BOW) / (1.0 + MOST_STRETCH * square(square(ship.w)));
    vec3 light = hull_light(p, surface.normal, surface.paint, sight, ship.w);
    return depth < 1.0 ? layer_encode(light) : vec4(0.0);
}

// Only `high` asks: `low` has one sample, and `film` lights all of its own.
bool on_one_face(vec2 pixel) {
    ivec2 first = surface_texel(pixel, 0);
    bool same = quality == 1 && texelFetch(surface_cover, ivec2(pixel), 0).r == 1.0;
    vec4 shape = texelFetch(surface_shape, first, 0);
    for (int i = 1; i < 4 && same; i++)
        same = texelFetch(surface_shape, surface_texel(pixel, i), 0) == shape;
    return same;
}

vec4 scene(vec2 pixel) {
    bool once = on_one_face(pixel);
    int count = once ? 1 : surface_samples();
    vec4 sum = vec4(0.0);
    int i = 0;
    do sum += light_sample(surface_texel(pixel, i), once ? 0.25 : 0.0) / float(count);
    while (++i < count);
    return vec4(layer_decode(sum.rgb), sum.a);
}
