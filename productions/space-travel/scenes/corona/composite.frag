// The star, which may have been drawn smaller, over the sky at full size.
#include "kit/camera.glsl"
#include "kit/sky.glsl"

uniform sampler2D star;

vec3 scene(vec2 pixel) {
    vec4 light = textureLod(star, pixel / resolution, 0.0);
    vec3 dir = rotate(camera_ray(pixel), vec3(0.6, 0.0, 0.8), 0.9);
    return light.rgb + sky(dir, camera_focal) * 0.7 * (1.0 - light.a);
}
