// Bakes each variant's normals in rgb, and in a how pale it is: dark dust lies in the hollows.
#include "lib/maths.glsl"
#include "lib/noise.glsl"
#include "rock_map.glsl"

uniform sampler2D rock_shapes;

float radius_at(vec2 texel) {
    return texelFetch(rock_shapes, ivec2(clamp(texel, 0.0, ROCK_ATLAS - 1.0)), 0).r;
}

vec4 scene(vec2 pixel) {
    int variant = rock_variant_at(pixel);
    vec3 around[4];
    float hollow = -4.0 * radius_at(pixel);
    for (int i = 0; i < 4; i++) {
        vec2 way = vec2(i == 0, i == 2) - vec2(i == 1, i == 3);
        around[i] = rock_bearing(variant, rock_direction_at(pixel + way)) * radius_at(pixel + way);
        hollow += 0.5 * (radius_at(pixel + 4.0 * way) + radius_at(pixel + mat2(6, 6, -6, 6) * way));
    }
    vec3 normal = normalize(cross(around[2] - around[3], around[0] - around[1]) + 1e-7 * around[0]);
    float fineness = rock_fineness(variant);
    float patches = noise_fbm(4.0 * fineness * around[0] + float(variant), 3);
    return vec4(0.5 + 0.5 * normal, saturate(0.15 + 0.7 * patches - 4.0 * fineness * hollow));
}
