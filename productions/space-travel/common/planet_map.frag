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

float clouds(vec2 p, float blur) {
    vec2 wind = p;
    for (int i = 0; i < 7; i++) {
        vec3 dice = hash_unit3(uint(i), 5u);
        vec2 eye = rotate(vec2(0.2 + 0.17 * dice.x, 0.0), 0.9 * float(i) + 0.4 * dice.y);
        wind = cyclone(wind, eye, 0.03 + 0.035 * dice.z, i % 3 == 0 ? 6.5 : -2.5);
    }
    wind += 0.03 * vec2(rough_noise(p * 13.0, 4, 0.5, 0.0), rough_noise(p * 13.0 + 9.0, 4, 0.5, 0.0));

    // Fronts follow the wind. Heaps do not, or they would smear: they only gather along it.
    float front = rough_noise(wind * vec2(6.0, 11.0) + 3.0, 5, 0.58, 0.0);
    float heaps = rough_noise(mix(p, wind, 0.15) * 85.0, 5, 0.72, blur * 85.0);
    float sheet = max(front + 0.2 * heaps - 0.07, 0.0) * 1.5;
    float fair = rough_noise(wind * 24.0 + 40.0, 3, 0.6, 0.0) + 0.6 * front;
    float puffs = rough_noise(p * 260.0, 3, 0.7, blur * 260.0) + 0.5 * heaps;
    float cumulus = max(puffs + 0.75 * min(fair, 0.35) - 0.36, 0.0) * 0.8;
    float cirrus = max(rough_noise(wind * vec2(12.0, 70.0), 4, 0.65, blur * 40.0) + front, 0.0);
    return 1.0 - exp(-1.4 * (max(sheet, cumulus) + 0.09 * cirrus));
}

// Towns crowd the lowlands, and roads join them.
float towns(vec2 p, float height, float blur) {
    float settled = rough_noise(p * 38.0 + 17.0, 4, 0.75, 0.0) + 0.3 - 1.3 * height;
    float sparks = rough_noise(p * 600.0, 2, 0.9, blur * 300.0);
    float roads = saturate(1.0 - 22.0 * abs(rough_noise(p * 70.0, 3, 0.5, 0.0)));
    return saturate(settled * 0.75 + sparks * 0.8 + 0.3 * roads - 0.42) * saturate(settled * 5.0) *
           saturate(height * 80.0);
}

vec4 scene(vec2 pixel) {
    vec2 photo = 2.0 * pixel / resolution - 1.0;
    photo *= min(1.0, 0.9995 / length(photo)); // The corners repeat the limb.
    vec3 dir = normalize(vec3(photo * LIMB_TANGENT, -1.0).xzy);
    vec3 ground = ORBIT_EYE + dir * hit_sphere(ORBIT_EYE, dir, 1.0).x;
    vec2 p = 2.0 * ground.xz / (1.0 + ground.y); // Stereographic, so shapes keep their angles.
    float blur = sqrt(length(fwidth(p)) / resolution.x);

    float height = 0.6 * rough_noise(p * 5.0 + 21.7, 9, 0.56, blur * 5.0) - 0.03;
    float dryness = 0.5 + 0.55 * rough_noise(p * 14.0 + 50.0, 7, 0.7, blur * 14.0);
    return vec4(clouds(p, blur), 0.5 + height, dryness, towns(p, height, blur));
}
