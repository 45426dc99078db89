// Our own sky, bent round the mouth.
#include "common/remnant.glsl"
#include "lens.glsl"

uniform float lensing = 1.0; // [0, 2] How strongly the mouth bends our sky

uniform vec3 to_remnant;
uniform float remnant_radius; // Radians.
uniform float remnant_glow;

float leaving_angle(float angle) {
    float rim = angle / mouth_angle, circling = circling_at(rim);
    float bend = 2.1 * min(mouth_angle, 0.6) / max(rim, 1.0) +
                 0.03 * square(square(circling)) / (1.0 + circling);
    return angle - lensing * bend;
}

// Our own galactic band runs behind the mouth, where it is bent the most.
vec3 our_galactic(vec3 dir) {
    vec3 centre = normalize(vec3(-0.72, -0.44, -0.54));
    vec3 pole = normalize(cross(centre, vec3(-0.3, -0.07, -0.95)));
    return dir * mat3(cross(pole, centre), pole, centre);
}

// Drawn out into a ring, the remnant's picture has no detail left along it. These are the finer
// threads and the gaps that so strong a lens would show.
vec3 magnified_threads(Bent ray) {
    vec2 around = (ray.aside * camera_basis).xy;
    float clumps = noise_value(vec3(3.5 * around, 7.0 * ray.rim));
    float fibres = noise_value(vec3(8.0 * around, 30.0 * ray.rim + 6.0 * clumps));
    float threads = square(square(1.0 - abs(2.0 * fibres - 1.0)));
    vec3 gas = mix(vec3(0.15, 1.1, 1.0), vec3(1.3, 0.55, 0.45), ease(0.35, 0.55, clumps));
    return gas * (0.08 + 1.5 * threads * threads) * (0.15 + 2.8 * clumps * clumps);
}

// The remnant, feathered at its edge, with the pulsar at its heart.
vec3 remnant_seen(Bent ray) {
    float away = distance(ray.dir, to_remnant) / remnant_radius;
    vec3 shell = remnant_light(ray.dir, to_remnant, remnant_radius) * ease(1.2, 0.55, away);
    float heart = 0.012 + 0.6 * ray.spread / remnant_radius;
    shell *= 0.7 + 2.5 * max(shell.r, shell.b); // Its filaments stand out from the haze in it.
    vec3 pulsar = vec3(0.3, 0.55, 1.0) * 0.004 / (away * away + heart * heart) * exp(-7.0 * away);
    float stretched = ease(0.5, 0.2, abs(ray.turn) / (ray.rim * mouth_angle));
    vec3 light = (shell + pulsar) * remnant_glow;
    if (stretched > 0.0 && away < 1.2) light *= mix(vec3(1.0), magnified_threads(ray), stretched);
    return light;
}

void main() {
    Bent ray = bent_ray(1.0);
    vec3 galactic = our_galactic(ray.dir);
    vec4 band = sky_band(galactic);
    vec3 stars = sky_stars(galactic, camera_focal, band.a) * ease(0.1, 0.02, ray.spread);
    vec3 tint = mix(vec3(0.7, 1.0, 2.0), vec3(1.25, 1.1, 1.25), ease(0.02, 0.12, band.r));
    vec3 light = band.rgb * tint + stars + remnant_seen(ray);
    frag_color = behind_gas(light * ease(0.6, 0.1, ray.spread), ray);
}
