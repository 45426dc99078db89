// The lie of the floor: how its dunes slope toward the sun, its height above the water, its tone,
// and a slow noise that bends the ripples.
#include "floor_map.glsl"
#include "lib/maths.glsl"
#include "lib/noise.glsl"

uniform vec3 valley; // Its meander's reach and wavelength, and the z of its mouth.
uniform vec3 sun_direction;

// In metres above the water: a braided river, that opens into a lake.
float floor_height(vec2 p) {
    float off = p.x + valley.x * sin(TAU * p.y / valley.y) + 11.0 * sin(p.y / 47.0);
    float banks = ease(10.0, 58.0, abs(off)) * ease(valley.z + 160.0, valley.z - 120.0, p.y);
    float bars = noise_fbm(vec2(off / 15.0, p.y / 42.0), 5) - 0.5;
    float shoals = ease(valley.z + 600.0, valley.z, p.y);
    return 1.5 * banks + 2.2 * bars * shoals - 0.36;
}

vec4 scene(vec2 pixel) {
    vec2 p = FLOOR_CORNER + FLOOR_SIZE * pixel / resolution;
    float height = floor_height(p), slope = height - floor_height(p + sun_direction.xz);
    return vec4(slope, height, noise_fbm(p / 7.0, 3), noise_fbm(p / vec2(16.0, 7.0), 2));
}
