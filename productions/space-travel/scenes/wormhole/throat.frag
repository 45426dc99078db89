// The walls of the throat, streaking past, lit by the far side. Premultiplied.
#include "common/plasma.glsl"
#include "kit/camera.glsl"

uniform float throat;      // How far the walls have closed in.
uniform float exit_size;   // The tangent of the angle that the far opening fills.
uniform float plunged;     // How far the walls have moved.
uniform Notes kick;

const int SHEETS = 3;

vec4 scene(vec2 pixel) {
    vec2 p = screen_point(pixel) / camera_focal;
    float radius = length(p) + 1e-4, beyond = radius / exit_size;
    vec3 light = vec3(0.0);
    for (int i = 0; i < SHEETS; i++) {
        float sheet = float(i), along = (0.5 + 0.25 * sheet) / (radius + 0.08);
        vec3 gas = plasma(vec3(turns_of(p) - 0.05 * along + 0.06 * time, 0.07 * along + plunged, 0.29 * sheet),
                          0.15 * camera_pixel_angle() / radius);
        vec3 hue = mix(vec3(1.0, 0.5, 0.16), vec3(0.02, 0.4, 0.6),
                       ease(1.0, 2.6, beyond + 3.0 * (gas.z - 0.5)));
        light += hue * gas.x + (hue + 0.15) * gas.y * 1.3;
    }
    float wall = ease(0.8, 1.35, beyond) * throat;
    light *= (0.35 + 3.0 / (1.0 + beyond * beyond)) * (1.0 + 0.4 * note_pulse(kick, 5.0));
    return vec4(light, 0.9) * wall;
}
