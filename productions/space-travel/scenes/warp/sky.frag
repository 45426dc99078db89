// The sky before the jump: the galactic band and the last of the nebula.
#include "common/plasma.glsl"
#include "heading.glsl"
#include "kit/sky.glsl"

const int SHEETS = 2;
const vec3 TEAL = vec3(0.02, 0.36, 0.5), TAN = vec3(0.4, 0.26, 0.12);

// Speed crushes it toward the heading.
vec3 band(vec3 dir) {
    dir = normalize(dir * vec3(1.0, 1.0, 1.0 - 0.75 * haste));
    dir.xy = rotate(dir.xy, 0.5);
    dir.yz = rotate(dir.yz, 0.12);
    dir.xz = rotate(dir.xz, PI + 0.62);
    return sky_band(dir).rgb * mix(vec3(1.5, 1.6, 1.9), vec3(0.6, 1.4, 5.0), sqrt(haste));
}

// Tubes of gas round the heading, laid over `light` from the outermost in.
vec3 nebula(vec2 p, vec3 light) {
    float radius = length(p) + 1e-4, turns = turns_of(p);
    float left = ease(0.6, -4.4, since_jump) * ease(0.05, 0.7, radius);
    for (int i = 0; i < SHEETS; i++) {
        float sheet = float(i), depth = (1.0 - 0.45 * sheet) / (radius + 0.05);
        float blur = camera_pixel_angle() / radius * (0.26 + 0.015 * depth);
        float along = 0.55 * sqrt(depth) + 0.07 * time + 0.37 * sheet;
        Plasma gas = plasma(turns + 0.21 * sheet, along, blur);
        light *= 1.0 - 0.7 * gas.smoke * left;
        light += mix(TEAL, TAN, ease(0.5, 0.95, gas.hue)) * left * 0.45 * gas.folds;
    }
    return light;
}

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    return nebula(off_heading(dir), band(dir)) * hush;
}
