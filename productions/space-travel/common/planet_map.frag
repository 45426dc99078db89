// Bakes the planet's surface: cloud thickness, height (0.5 is the shore), dryness and town lights.
#include "lib/noise.glsl"
#include "planet.glsl"

// Like noise_fbm but centred on zero, with a chosen roughness. Octaves finer than `blur` fade out.
float rough_noise(vec2 p, int octaves, float gain, float blur) {
    float sum = 0.0, amplitude = 1.0;
    for (int i = 0; i < octaves; i++, amplitude *= gain, blur *= 2.02) {
        sum += amplitude * (noise_value(p) - 0.5) * saturate(1.5 - blur);
        p = mat2(1.62, 1.21, -1.21, 1.62) * p + 5.3;
    }
    return sum;
}

// Winds the plane round a storm's eye.
vec2 cyclone(vec2 p, vec2 eye, float size, float turns) {
    return eye + rotate(p - eye, turns * exp(-distance(p, eye) / size));
}

// Heaped like cauliflower: rounded tops between sharp creases. Centred on about zero.
float billows(vec2 p, int octaves, float blur) {
    float sum = 0.0, amplitude = 1.0;
    for (int i = 0; i < octaves; i++, amplitude *= 0.73, blur *= 2.02) {
        sum += amplitude * (abs(2.0 * noise_value(p) - 1.0) - 0.37) * saturate(1.5 - blur);
        p = mat2(1.62, 1.21, -1.21, 1.62) * p + 5.3;
    }
    return sum;
}

float clouds(vec2 p, float blur) {
    vec2 wind = cyclone(p, vec2(0.045, 0.165), 0.03, 8.0);
    wind = cyclone(wind, vec2(-0.13, 0.2), 0.045, -4.0);
    wind = cyclone(wind, vec2(0.2, 0.14), 0.04, 4.0);
    vec2 eddy = vec2(rough_noise(p * 24.0, 4, 0.6, 0.0), rough_noise(p * 24.0 + 9.0, 4, 0.6, 0.0));
    wind += 0.014 * eddy;

    // Fronts follow the wind. Heaps do not, or they would smear: they only gather along it.
    float front = rough_noise(wind * vec2(11.0, 22.0) + 3.0, 5, 0.6, 0.0);
    float heaps = billows((mix(p, wind, 0.12) + 0.004 * eddy) * 95.0, 6, blur * 95.0);
    float sheet = 1.3 * max(front + 0.24 * heaps - 0.05, 0.0);
    float fair = rough_noise(wind * vec2(40.0, 90.0) + 40.0, 3, 0.6, 0.0) + 0.5 * front;
    float puffs = rough_noise(p * 620.0, 3, 0.7, blur * 620.0) + 0.4 * heaps;
    float cumulus = 0.55 * max(puffs + 0.8 * min(fair, 0.35) - 0.3, 0.0);
    float cirrus = max(rough_noise(wind * vec2(25.0, 150.0), 4, 0.7, blur * 90.0) + front, 0.0);
    return 1.0 - exp(-1.4 * (max(sheet, cumulus) + 0.07 * cirrus));
}

// Towns crowd the coasts, and roads join them.
float towns(vec2 p, float height, float blur) {
    float settled = rough_noise(p * 110.0 + 17.0, 4, 0.75, 0.0) + 0.2 - 2.5 * height;
    float sparks = rough_noise(p * 2200.0, 1, 1.0, blur * 1000.0);
    float roads = saturate(1.0 - 26.0 * abs(rough_noise(p * 190.0, 2, 0.5, 0.0)));
    return saturate(settled * 0.7 + sparks * 0.8 + 0.35 * roads - 0.45) *
           saturate(settled * 3.0 + 0.5) * saturate(height * 150.0);
}

vec4 scene(vec2 pixel) {
    vec3 ground = surface_point(pixel / resolution);
    vec2 p = 2.0 * ground.xz / (1.0 + ground.y); // Stereographic, so shapes keep their angles.
    // Toward the limb a texel is far longer than it is wide, and what it cannot hold would hatch.
    float longest = length(fwidth(p));
    float blur = max(0.5 * sqrt(longest / resolution.x), 0.6 * longest);

    float height = 0.6 * rough_noise(p * 9.0 + 21.7, 9, 0.56, blur * 9.0) - 0.11;
    float dryness = 0.5 + 0.5 * rough_noise(p * 40.0 + 50.0, 6, 0.75, blur * 40.0);
    return vec4(clouds(p, blur), 0.5 + height, dryness, towns(p, height, blur));
}
