// Stands the towers on the land, and joins the depths of the two for the wires and the birds.
#include "air.glsl"
#include "kit/layer.glsl"
#include "kit/noise_volume.glsl"
#include "kit/shadow.glsl"

uniform sampler2D land, land_depth;
uniform float cloud_gap = 0.0; // [0, 1] How far they part round the sun

// Mud, whose puddles mirror what stands as far off as the keep.
vec3 mud(vec3 p, vec3 dir, float reach) {
    float scale = 10.0 * sqrt(max(camera_eye.y, 0.1));
    vec2 pools = volume_noise(vec3(p.xz / (1.6 * scale), 0.5));
    float clods = volume_noise(vec3(p.xz / (0.2 * scale), 0.8)).y * exp(-0.1 * reach / scale);
    float wet = ease(0.58, 0.55, pools.x + 0.1 * clods + 1e-3 * scale);
    wet = mix(0.8, wet, ease(0.0, -0.04, dir.y));
    vec4 image = camera_matrix * vec4(p + length(p.xz) * vec3(dir.x, -dir.y, dir.z), 1.0);
    vec2 at = clamp(0.5 + 0.5 * image.xy / max(image.w, 1.0), 0.0, 0.999) * resolution;
    vec3 mirrored = layer_over(at, texelFetch(land, ivec2(at), 0).rgb);
    vec3 soil = (0.1 * haze_color + 0.035 * cloud_gap * sun_color * shadow_in_air(p)) * pools.y;
    return soil * (0.4 + 2.0 * clods) + mirrored * wet * exp(4.0 * dir.y);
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
