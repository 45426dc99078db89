// Behind the streaks: the galactic band, crushed toward the heading by speed, and then the tunnel.
#include "common/plasma.glsl"
#include "kit/camera.glsl"
#include "kit/sky.glsl"

uniform Notes kick = "kick"; // What sends a ring of light down the tunnel

uniform float haste;  // From 0 at cruise to 1 at top speed.
uniform float tunnel; // How far the tunnel has formed.
uniform float flow;   // How far its walls have moved.

const vec3 BLUE = vec3(0.03, 0.2, 1.0), VIOLET = vec3(0.36, 0.04, 1.0), ROSE = vec3(1.0, 0.1, 0.7);

vec3 band(vec3 dir) {
    dir = normalize(dir * vec3(1.0, 1.0, 1.0 - 0.75 * haste));
    dir.xy = rotate(dir.xy, 0.45);
    dir.xz = rotate(dir.xz, PI + 0.2);
    return sky_band(dir).rgb * mix(vec3(1.7), vec3(0.3, 0.7, 2.6), sqrt(haste));
}

vec3 walls(vec2 p, float radius) {
    const int SHEETS = 3;
    float turns = turns_of(p), ring = 1.0 + 1.6 * note_pulse(kick, 2.0) *
                                               exp(-square(2.5 * log(radius / 0.06) - 17.0 * min(kick.since, 1.0)));
    vec3 light = vec3(0.0);
    for (int i = 0; i < SHEETS; i++) {
        float sheet = float(i), along = (0.5 + 0.3 * sheet) / (radius + 0.1);
        float twist = (0.028 - 0.009 * sheet) * along * tunnel;
        vec3 gas = plasma(vec3(turns + twist, 0.055 * along + flow, 0.31 * sheet + 0.02 * time),
                          0.1 * camera_pixel_angle() / radius);
        vec3 hue = mix(VIOLET, i == 0 ? ROSE : BLUE, ease(0.4, 0.75, gas.z + 0.1 * sheet - 0.1));
        hue = mix(hue, BLUE + 0.1, ease(0.3, 0.03, radius));
        light += hue * gas.x * 0.9 + (hue + 0.16) * gas.y * 0.9;
    }
    // The tunnel opens from the heading outward.
    float opened = ease(2.2 * tunnel * tunnel + 0.01, 0.0, radius);
    return light * ring * opened * tunnel * 0.55 / (radius + 0.22) * ease(0.0, 0.08, radius);
}

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    vec2 p = dir.xy / max(-dir.z, 0.05);
    float radius = length(p) + 1e-4;

    float arrival = tunnel * (1.0 + 5.0 * square(ease(0.8, 1.0, progress)));
    vec2 level = p * mat2(camera_basis); // The flare belongs to the lens, and does not roll.
    float glow = 0.0011 / (radius * radius + 0.0003) * exp(-2.5 * radius);
    float flare = exp(-abs(level.y) / 0.006 - abs(level.x) / 0.3);
    return band(dir) * (1.0 - 0.85 * tunnel) + walls(p, radius) +
           (vec3(0.42, 0.62, 1.0) * glow + vec3(0.12, 0.3, 0.8) * flare) * (arrival + 0.2 * haste);
}
