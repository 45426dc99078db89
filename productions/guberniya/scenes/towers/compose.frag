// Stands the towers on the land, and joins the depths of the two for the wires and the birds.
#include "air.glsl"
#include "kit/layer.glsl"
#include "kit/noise_volume.glsl"

uniform sampler2D land, land_depth;

vec3 scene(vec2 pixel) {
    float depth = texelFetch(land_depth, ivec2(pixel), 0).r;
    gl_FragDepth = min(depth, texelFetch(layer_depth, ivec2(pixel), 0).r);
    vec3 dir = camera_ray(pixel), light = texelFetch(land, ivec2(pixel), 0).rgb;
    float reach = camera_z(depth) / dot(dir, camera_basis[2]);
    // From low down the sand is black underfoot, and sinks into a creeping mist.
    vec2 ground = camera_eye.xz + min(reach, 400.0) * dir.xz + vec2(1.5 * time, 0.0);
    float drift = volume_noise(vec3(ground / 130.0, 0.5)).x;
    float low = ease(30.0, 5.0, camera_eye.y) * ease(0.004, -0.002, dir.y);
    vec3 misted =
        mix(haze_color + haze_glow(dir), 0.15 * light, exp(-0.07 * square(drift * drift) * reach));
    return layer_over(pixel, veiled(mix(light, misted, low), dir, reach));
}
