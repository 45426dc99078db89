// The lie of the floor: how its dunes slope toward the sun, its height above the water, its tone,
// and where the breeze blows.
#include "floor_map.glsl"
#include "lib/maths.glsl"
#include "lib/noise.glsl"

uniform vec3 valley; // Its meander's reach and wavelength, and the z of its mouth.
uniform vec3 sun_direction;

// In metres above the water: a braided river, that opens into a lake.
float floor_height(vec2 p) {
    float off = p.x + valley.x * sin(TAU * p.y / valley.y) + 5.0 * sin(p.y / 47.0);
    float banks = ease(14.0, 58.0, abs(off)) * ease(valley.z - 20.0, valley.z - 220.0, p.y);
    float bars = noise_fbm(vec2(off / 15.0, p.y / 42.0), 5) - 0.5;
    float shoals = ease(valley.z + 100.0, valley.z - 200.0, p.y) * ease(5.0, 26.0, abs(off));
    return 1.5 * banks + 2.2 * bars * shoals - 0.36;
}

vec4 scene(vec2 pixel) {
    vec2 p = FLOOR_CORNER + FLOOR_SIZE * pixel / resolution;
    float height = floor_height(p), slope = height - floor_height(p + sun_direction.xz);
    float breeze = noise_fbm(rotate(p, -0.4) / vec2(130.0, 16.0), 3);
    return vec4(slope, height, noise_fbm(p / 7.0, 3), breeze);
}
