// The stars, the sun and the haze, behind the meshes; and the shafts in front of them.
#include "kit/layer.glsl"
#include "kit/sky.glsl"
#include "sun.glsl"

uniform sampler2D haze;

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    vec4 dust = textureLod(haze, pixel / resolution, 0.0);
    float from_sun = distance(dir, to_sun) / SUN_RADIUS;
    vec3 disc = SUNLIGHT * 12.0 * square(square(ease(2.0, 0.3, from_sun)));
    vec3 stars = 0.6 * sky_stars(dir, camera_focal, 0.35) * exp(-18.0 * (dust.r + dust.g));

    // The haze shows through a distant rock, but what lies beyond it must not.
    float open = step(1.0, texelFetch(layer_depth, ivec2(pixel), 0).r);
    return layer_over(pixel, dust.rgb + open * (disc + stars)) + dust.a * DUST_GLOW;
}
