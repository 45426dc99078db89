// The stage: searchlights against the night, and a mirror floor inlaid with an orrery's dial.
#include "kit/camera.glsl"
#include "kit/noise_volume.glsl"
#include "kit/sky.glsl"
#include "studio.glsl"

uniform Notes kick, snare;
uniform float house_lights; // Falls to 0 at the end, and leaves the night of the intro.

const int BEAMS = 9;
const float BACK_WALL = 16.0;
const vec3 BRASS = vec3(1.0, 0.5, 0.16), AFTERGLOW = vec3(0.34, 0.03, 0.2);

// `at` is on the back wall, from the foot of its middle. `blur` widens the beams.
vec3 searchlights(vec2 at, float blur) {
    vec3 light = vec3(0.0);
    for (int i = 0; i < BEAMS; i++) {
        float place = float(i - BEAMS / 2), sweep = sin(beat * TAU / 16.0 + 0.6 * abs(place));
        vec2 from_lamp = rotate(at - vec2(1.7 * place, 0.03), place * (0.1 + 0.085 * sweep));
        float up = max(from_lamp.y, 0.0), width = 0.035 + 0.045 * up + blur;
        float cone = bell(square(from_lamp.x / (1.6 * width))) * ease(-0.05, 0.1, from_lamp.y);
        float glare = 0.012 / (length_sq(from_lamp) + 0.002 + blur * blur);
        float fired = (i + snare.count) % 2 == 0 ? note_pulse(snare, 4.0) : 0.0;
        light += (i % 2 == 0 ? CYAN : MAGENTA) * (0.6 + 0.7 * fired) *
                 (cone * 0.075 / width * exp(-0.14 * up) + glare);
    }
    return light;
}

// A line `width` wide, seen through a pixel of `footprint`, all in the units of `off`.
float inlay(float off, float width, float footprint) {
    return saturate(1.0 - abs(off) / (width + footprint)) * width / (width + footprint);
}

// Orbits, each with a light that runs round it, inside a ring of degree marks.
// A wave spreads from each kick.
vec3 dial(vec2 p) {
    const float PITCH = 0.42, ORBITS = 6.0, MARKS = 120.0;
    float radius = length(p), footprint = fwidth(radius), angle = atan(p.y, p.x + 1e-6);
    float orbit = clamp(round(radius / PITCH), 1.0, ORBITS + 1.0);
    float lines = inlay(radius - orbit * PITCH, 0.007, footprint);
    float trail = fract(angle / TAU + 0.37 * orbit * orbit - 0.5 * time / (orbit + 1.0));
    float wide = length(fwidth(p));
    float mark = (fract(angle / TAU * MARKS) - 0.5) * TAU * radius / MARKS;
    float marks = inlay(mark, 0.012, min(wide, 0.06)) *
                  ease(0.1 + footprint, 0.1 - footprint, abs(radius - (ORBITS + 0.5) * PITCH));
    float wave = exp(-square((radius - 7.0 * kick.since) * 2.5) - min(2.5 * kick.since, 80.0));
    return BRASS * (lines * (0.3 + 2.5 * pow(trail, 6.0) + 3.0 * wave) + 0.5 * marks);
}

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float below = ease(0.002, -0.002, dir.y), to_floor = camera_eye.y / max(-dir.y, 1e-3);
    vec3 wall = camera_eye + dir * (camera_eye.z + BACK_WALL) / max(-dir.z, 0.05);
    vec2 at = vec2(wall.x, abs(wall.y));
    float sunk = max(-wall.y, 0.0);
    float gloss = mix(1.0, 0.5 * exp(-0.22 * sunk), ease(0.03, -0.03, wall.y));

    float smoke =
        volume_noise(vec3(at * vec2(0.03, 0.05), 0.0) - time * vec3(0.008, 0.006, 0.01)).x;
    vec3 lights = searchlights(at, 0.06 * sunk) * (0.1 + 5.5 * smoke * smoke * smoke);
    lights += vec3(0.07, 0.018, 0.16) * exp(-0.55 * at.y - square(at.x / 9.0)) * (0.5 + smoke);
    vec3 night = vec3(0.002, 0.004, 0.02) + vec3(0.003, 0.01, 0.04) * exp(-0.3 * at.y) +
                 AFTERGLOW * exp(mix(-1.3, -4.0, house_lights) * at.y - square(at.x / 9.0));
    vec3 stars = sky_stars(dir, camera_focal, 0.3) * 0.6 * ease(0.3, 4.0, wall.y);

    vec2 ground = camera_eye.xz + dir.xz * to_floor;
    float under_text = ease(0.55, 0.72, pixel.x / resolution.x) * ease(0.8, 0.7, progress);
    vec3 pool = vec3(0.02, 0.008, 0.04) * exp(-0.3 * length_sq(ground));
    vec3 lamps = lights * gloss + (dial(ground) + pool) * below;
    return night * gloss + stars + lamps * house_lights * (1.0 - 0.85 * under_text);
}
