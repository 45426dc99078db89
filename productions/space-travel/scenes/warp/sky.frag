// The sky before the jump: the galactic band, behind the nebula.
#include "heading.glsl"
#include "kit/sky.glsl"
#include "kit/view.glsl"

uniform sampler2D nebula;

// Speed crushes it toward the heading.
vec3 band(vec3 dir) {
    dir = normalize(dir * vec3(1.0, 1.0, 1.0 - 0.75 * haste));
    dir.xy = rotate(dir.xy, 0.5);
    dir.yz = rotate(dir.yz, 0.12);
    dir.xz = rotate(dir.xz, PI + 0.62);
    return sky_band(dir).rgb * mix(vec3(1.5, 1.6, 1.9), vec3(0.6, 1.4, 5.0), sqrt(haste));
}

vec3 scene(vec2 pixel) {
    vec4 veil = textureLod(nebula, pixel / resolution, 0.0);
    return (band(view_ray()) * veil.a + veil.rgb) * hush;
}
