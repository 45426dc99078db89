// The far wall and the gas, seen through the dust.
#include "field.glsl"
#include "wall.glsl"

uniform sampler2D wall, gathered_gas, dust_layer;
uniform float flare;

vec3 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    vec3 dir = camera_ray(pixel);
    vec4 painted = textureLod(wall, wall_uv(dir), 0.0);
    // The marched gas is smooth, so it borrows the wall's grain.
    vec3 shafts = gas_light(textureLod(gathered_gas, uv, 0.0), dir, FAR) * (0.45 + 1.3 * painted.a);
    vec3 behind = gas * painted.rgb * painted.rgb + flare * shafts;
    float off_centre = length_sq(dir - normalize(cluster - camera_eye));
    behind += flare * vec3(0.5, 0.8, 1.0) * 0.0011 / (off_centre + 0.004);

    // Dust takes blue first, so its veils are brown.
    vec4 dust = textureLod(dust_layer, uv, 0.0);
    return dust.rgb + behind * dust.a * mix(vec3(1.3, 0.8, 0.45), vec3(1.0), dust.a);
}
