// Bakes the galaxy as it stands beyond the mouth: the view with which the next scene opens.
#include "common/spiral_light.glsl"

uniform vec3 portrait_eye;
uniform mat3 portrait_basis;
uniform float portrait_reach; // The tangent of half of its field of view.

vec3 scene(vec2 pixel) {
    vec2 p = 2.0 * pixel / resolution - 1.0;
    vec3 eye = portrait_eye, dir = portrait_basis * normalize(vec3(p * portrait_reach, 1.0));
    float range = sheet_range(eye, dir), footprint = range * 2.0 * portrait_reach / resolution.y;
    vec4 disc = spiral_disc(eye.xz + range * dir.xz, footprint);
    vec3 light = spiral_light(eye, dir, old_stars_seen(eye, dir, 1.0, 1.0), disc, range).rgb;
    return light * ease(1.0, 0.8, length(p));
}
