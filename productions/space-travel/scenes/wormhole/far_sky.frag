// Bakes the rest of the far sky: clouds of gas, and lesser galaxies. The great one's place is at
// the centre, and the distance from there is the angle from it, out to half a turn.
#include "common/smoke.glsl"
#include "lib/maths.glsl"

uniform sampler2D portrait;

const int GALAXIES = 9;

vec3 lesser_galaxy(vec2 p, uint id) {
    vec3 dice = hash_unit3(id, 5u);
    vec2 centre = rotate(vec2(0.3 + 0.45 * dice.x, 0.0), TAU * float(id) / float(GALAXIES));
    float size = 0.05 + 0.28 * length(centre);
    vec2 seen = rotate(p - centre, TAU * dice.y) * vec2(1.0, 1.0 + dice.z) / size;
    return 1.7 * texture(portrait, 0.5 + 0.5 * seen).rgb;
}

vec3 scene(vec2 pixel) {
    vec2 p = 2.0 * pixel / resolution - 1.0;
    vec3 dir = vec3(p / (length(p) + 1e-6) * sin(PI * length(p)), cos(PI * length(p)));
    vec3 gas = smoke(1.7 * dir + 3.0, 8);
    vec3 hue = mix(vec3(0.02, 0.3, 0.55), vec3(0.2, 0.12, 0.7), ease(-0.2, 0.35, gas.z));
    float warmth = 0.75 * gas.x + 0.25 * dir.x - 0.15 * dir.y;
    hue = mix(hue, vec3(1.0, 0.42, 0.12), ease(0.1, 0.5, warmth));
    float lanes = 7.0 * max(gas.y + 0.05, 0.0);
    vec3 light = 0.11 * hue * exp(3.8 * gas.x - lanes) * ease(0.08, 0.36, length(p));
    light += 0.25 * dot(light, light);
    for (int i = 0; i < GALAXIES; i++) light += lesser_galaxy(p, uint(i));
    // The far pole is drawn out into a ring, and so it is left dark.
    return light * ease(1.0, 0.8, length(p));
}
