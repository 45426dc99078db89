// The star, which may have been drawn smaller, over the sky at full size.
#include "kit/camera.glsl"
#include "kit/sky.glsl"

uniform sampler2D star;

vec4 scene(vec2 pixel) {
    vec4 light = textureLod(star, pixel / resolution, 0.0);
    vec3 dir = rotate(camera_ray(pixel), vec3(0.6, 0.0, 0.8), 0.9);
    // Stars are lost in the corona.
    float seen = (1.0 - light.a) * 0.45 / (1.0 + square(30.0 * light.r));
    // The eye takes a moment to recover from hyperspace.
    vec3 glare = vec3(9.0, 1.6, 0.05) * exp(-min(4.5 * beat, 40.0)) /
                 (1.0 + 2.0 * length_sq(screen_point(pixel)));
    return vec4(light.rgb + seen * sky(dir, camera_focal) + glare, 1.0);
}
