// What shows above the rims: the baked dusk, the sun's disc and the first stars.
#include "kit/camera.glsl"
#include "light.glsl"

uniform sampler2D dusk_map;

const float SUN_RADIUS = 0.013;

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    vec4 air = textureLod(dusk_map, 0.5 + 0.5 * dir.xz / (1.0 + abs(dir.y)), 0.0);
    float disc = saturate((SUN_RADIUS - distance(dir, sun_direction)) / camera_pixel_angle() + 0.5);
    return vec4(air.rgb + air.a * 22.0 * sun * SUNLIGHT * disc, log2(camera_clip.y));
}
