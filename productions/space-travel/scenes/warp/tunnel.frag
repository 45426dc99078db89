// Behind the streaks: the galactic band, crushed toward the heading by speed, and the gas that the
// ship flies through. That is at first the last of the nebula, and then the tunnel.
#include "common/plasma.glsl"
#include "heading.glsl"
#include "kit/sky.glsl"

uniform float flow; // How far the gas has moved, in tiles.

const int SHEETS = 3;
const vec3 BLUE = vec3(0.02, 0.16, 1.0), VIOLET = vec3(0.3, 0.025, 0.9);
const vec3 ROSE = vec3(1.0, 0.07, 0.55), TEAL = vec3(0.02, 0.36, 0.5);
const vec3 EMBER = vec3(1.0, 0.36, 0.08);

vec3 band(vec3 dir) {
    dir = normalize(dir * vec3(1.0, 1.0, 1.0 - 0.75 * haste));
    dir.xy = rotate(dir.xy, 0.5);
    dir.yz = rotate(dir.yz, 0.12);
    dir.xz = rotate(dir.xz, PI + 0.62);
    return sky_band(dir).rgb * mix(vec3(0.9, 1.0, 1.2), vec3(0.2, 0.5, 2.2), sqrt(haste));
}

// Three tubes, one inside another, laid over `light` from the outermost in.
vec3 walls(vec2 p, vec3 light) {
    // The tunnel snakes in its middle distance, and brightens as the music rises.
    p += haste * 0.7 * length(p) * exp(-2.2 * length(p)) * sin(vec2(1.9, 1.3) * time + 1.0);
    float power = mix(0.22, 0.42, ease(0.5, 3.4, since_jump));
    float radius = length(p) + 1e-4, turns = turns_of(p);
    float inside = ease(1.1 * tunnel_reach(), 0.5 * tunnel_reach(), radius);
    float nebula = ease(-0.3, -4.4, since_jump) * ease(0.05, 0.7, radius);
    float tiles = since_jump < -0.2 ? 0.55 : 0.24; // It changes while neither gas is in sight.
    for (int i = 0; i < SHEETS; i++) {
        float sheet = float(i), depth = (1.0 - 0.3 * sheet) / (radius + 0.05);
        float twist = (0.06 + 0.05 * sheet) * sqrt(depth) * inside;
        float along = tiles * sqrt(depth) + flow;
        float blur = camera_pixel_angle() / radius * (0.26 + 0.015 * depth);
        Plasma gas = plasma(turns + twist + 0.21 * sheet, along + 0.37 * sheet, blur);

        // A hoop of light comes down the tunnel for each beat, and passes on it.
        float hoop = square(square(0.5 + 0.5 * cos(TAU * (0.9 * sqrt(depth) + beat))));
        vec3 hue = mix(i == 1 ? VIOLET : BLUE, i == 1 ? ROSE : VIOLET, ease(0.4, 0.9, gas.hue));
        hue = mix(hue, BLUE + vec3(0.05, 0.2, 0.1), ease(0.3, 0.04, radius));
        hue = mix(hue, EMBER, arrival() * ease(0.9, 0.0, radius));
        float crest = i == 1 ? 0.35 * pow(hoop, 14.0) * sqrt(gas.folds) : 0.0;
        vec3 glow = hue * (gas.folds + 0.035 * hoop) +
                    (hue + 0.1) * 2.2 * (square(gas.threads) + crest);
        glow *= (0.3 + 1.3 * hoop) * power / (radius * radius + 0.15);

        float present = inside * ease(0.01, 0.1, radius);
        light *= 1.0 - 0.85 * gas.smoke * max(present, 0.7 * nebula);
        light += glow * present +
                 mix(TEAL, vec3(0.4, 0.26, 0.12), ease(0.5, 0.95, gas.hue)) * nebula *
                     (0.3 * gas.folds + 0.25 * gas.threads * gas.folds);
    }
    return light;
}

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    vec2 p = off_heading(dir);
    float radius = length(p), reach = tunnel_reach();

    // The tunnel's mouth sweeps past as a shock, which bends the sky.
    Plasma front = plasma(5.0 * turns_of(p), 0.12 * radius / reach, 0.003);
    vec3 behind = vec3(1.0, 1.008, 1.016) - radius / reach;
    vec3 wake = exp(-abs(behind) / (0.012 + (0.025 + 0.13 * front.folds) * step(0.0, behind)));
    vec3 shock = wake * (0.7 + front.folds + front.threads) * ease(0.0, 0.05, reach);
    dir.xy *= 1.0 - 0.25 * shock.g;
    vec3 sky = band(dir) * (0.1 + 0.9 * ease(0.5 * reach, reach, radius));
    vec3 haze = (BLUE * 0.008 / (radius * radius + 0.02) + 0.015 * VIOLET) * haste;
    return walls(p, sky + haze) + vec3(0.25, 0.55, 1.5) * shock / (1.0 + radius * radius);
}
