// Stands the towers on the land, and joins the depths of the two for the wires and the birds.
#include "air.glsl"
#include "kit/layer.glsl"

uniform sampler2D land, land_depth;

vec3 scene(vec2 pixel) {
    float depth = texelFetch(land_depth, ivec2(pixel), 0).r;
    gl_FragDepth = min(depth, texelFetch(layer_depth, ivec2(pixel), 0).r);
    vec3 dir = camera_ray(pixel), light = texelFetch(land, ivec2(pixel), 0).rgb;
    return layer_over(pixel, veiled(light, dir, camera_z(depth) / dot(dir, camera_basis[2])));
}
