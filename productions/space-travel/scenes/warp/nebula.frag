// The last of the nebula: tubes of gas round the heading, from the outermost in.
// Its light is in rgb, and in a the share of the sky that shows through.
#include "common/plasma.glsl"
#include "heading.glsl"
#include "kit/view.glsl"

const int SHEETS = 2;
const vec3 TEAL = vec3(0.02, 0.36, 0.5), TAN = vec3(0.4, 0.26, 0.12);

vec4 scene(vec2 pixel) {
    vec2 p = off_heading(normalize(view_ray()));
    float radius = length(p) + 1e-4, turns = turns_of(p);
    float left = ease(0.6, -4.4, since_jump) * ease(0.05, 0.7, radius);
    float pixel_angle = 2.0 / (frame_size.y * camera_focal); // The frame's, to keep its detail.
    vec4 veil = vec4(0.0, 0.0, 0.0, 1.0);
    for (int i = 0; i < SHEETS; i++) {
        float sheet = float(i), depth = (1.0 - 0.45 * sheet) / (radius + 0.05);
        float blur = pixel_angle / radius * (0.26 + 0.015 * depth);
        float along = 0.55 * sqrt(depth) + 0.07 * time + 0.37 * sheet;
        Plasma gas = plasma(turns + 0.21 * sheet, along, blur);
        veil *= 1.0 - 0.7 * gas.smoke * left;
        veil.rgb += mix(TEAL, TAN, ease(0.5, 0.95, gas.hue)) * left * 0.45 * gas.folds;
    }
    return veil;
}
