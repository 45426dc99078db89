// What lies beyond the star's limb, over the sky.
#include "composite.glsl"
#include "kit/sky.glsl"

uniform float turned; // Radians, of the star against the sky.

void main() {
    vec2 pixel = gl_FragCoord.xy;
    vec4 light = star_at(pixel);
    vec3 dir = rotate(camera_ray(pixel), vec3(0.0, 1.0, 0.0), -turned);
    dir = rotate(dir, vec3(0.6, 0.0, 0.8), 0.9);
    // Stars are lost in the corona.
    float seen = (1.0 - light.a) * 0.45 / (1.0 + square(30.0 * light.r));
    frag_color = vec4(light.rgb + seen * sky(dir, camera_focal) + dazzle(pixel), 1.0);
}
