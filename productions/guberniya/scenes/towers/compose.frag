// Stands the towers on the land, and joins the depths of the two for the wires and the birds.
#include "air.glsl"
#include "kit/layer.glsl"
#include "kit/noise_volume.glsl"
#include "kit/shadow.glsl"

uniform sampler2D land, land_depth;
uniform float cloud_gap = 0.0; // [0, 1] How far they part round the sun

// Rutted mud, under the towers' shadows. Its puddles mirror what stands as far off as the keep.
vec3 mud(vec3 p, vec3 dir, float reach) {
    float scale = 10.0 * sqrt(camera_eye.y); // The grain suits the height that it is seen from.
    vec2 pools = volume_noise(vec3(p.xz / (1.6 * scale), 0.5));
    float clods = volume_noise(vec3(p.xz / (0.2 * scale), 0.8)).y * exp(-0.1 * reach / scale);
    float ground = volume_noise(vec3(p.xz / 520.0, 0.2)).x * ease(30.0, 300.0, reach);
    float level = pools.x + 0.1 * clods + 0.45 * ground * ground - 0.56;
    vec4 image = camera_matrix * vec4(p + length(p.xz) * vec3(dir.x, -dir.y, dir.z), 1.0);
    vec2 at = clamp(0.5 + 0.5 * image.xy / max(image.w, 1.0), 0.0, 0.999) * resolution;
    vec3 mirrored = layer_over(at, texelFetch(land, ivec2(at), 0).rgb);
    vec3 soil = (0.1 * haze_color + 0.035 * cloud_gap * sun_color * shadow_in_air(p)) * pools.y;
    return soil * (0.4 + 2.0 * clods) + mirrored * ease(0.03, 0.0, level) * exp(4.0 * dir.y);
}

vec3 scene(vec2 pixel) {
    float depth = texelFetch(land_depth, ivec2(pixel), 0).r;
    gl_FragDepth = min(depth, texelFetch(layer_depth, ivec2(pixel), 0).r);
    vec3 dir = camera_ray(pixel), light = texelFetch(land, ivec2(pixel), 0).rgb;
    float reach = camera_z(depth) / dot(dir, camera_basis[2]);
    vec3 point = camera_eye + dir * reach;
    float trodden = ease(2000.0, 1600.0, length(point.xz)) * ease(2.0, 0.5, point.y);
    for (; trodden > 0.0; trodden = 0.0)
        light = mix(light, hazed(mud(point, dir, reach), camera_eye, dir, reach), trodden);
    return layer_over(pixel, veiled(light, dir, reach));
}
