// The lie of the floor: the slopes of its dunes, its height above the water, and its tone.
#include "floor_map.glsl"
#include "lib/maths.glsl"
#include "lib/noise.glsl"

uniform vec3 valley; // Its meander's reach and wavelength, and the z of its mouth.

// In metres above the water: a braided river, that opens into a lake.
float floor_height(vec2 p) {
    float off = p.x + valley.x * sin(TAU * p.y / valley.y) + 13.0 * sin(p.y / 47.0);
    float banks = ease(6.0, 44.0, abs(off)) * ease(valley.z + 160.0, valley.z - 120.0, p.y);
    float bars = noise_fbm(vec2(off / 17.0, p.y / 55.0), 5) - 0.5;
    float shoals = ease(valley.z + 900.0, valley.z, p.y);
    return 1.7 * banks + 2.0 * bars * shoals - 0.32;
}

vec4 scene(vec2 pixel) {
    vec2 p = FLOOR_CORNER + FLOOR_SIZE * pixel / resolution;
    float height = floor_height(p);
    vec2 slope = vec2(floor_height(p + vec2(1.0, 0.0)), floor_height(p + vec2(0.0, 1.0))) - height;
    return vec4(slope, height, noise_fbm(p / 9.0, 3));
}
