// The backdrop to the right of the globe, which need not pay for it.
#include "heavens.glsl"
#include "sheet.glsl"

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float range = 0.0;
    return over_heavens(sheet(dir, range), dir);
}
