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

// The remnant, feathered at its edge, with the pulsar at its heart.
vec3 remnant_seen(vec3 dir, float spread) {
    float away = distance(dir, to_remnant) / remnant_radius;
    float heart = 0.012 + 0.6 * spread / remnant_radius;
    vec3 shell = remnant_light(dir, to_remnant, remnant_radius) * ease(1.2, 0.55, away);
    shell *= 0.7 + 2.5 * max(shell.r, shell.b); // Its filaments stand out from the haze in it.
    vec3 pulsar = vec3(0.3, 0.55, 1.0) * 0.004 / (away * away + heart * heart) * exp(-7.0 * away);
    return (shell + pulsar) * remnant_glow;
}

void main() {
    Bent ray = bent_ray(1.0);
    vec3 galactic = our_galactic(ray.dir);
    vec4 band = sky_band(galactic);
    vec3 stars = sky_stars(galactic, camera_focal, band.a) * ease(0.1, 0.02, ray.spread);
    vec3 tint = mix(vec3(0.7, 1.0, 2.0), vec3(1.25, 1.1, 1.25), ease(0.02, 0.12, band.r));
    vec3 light = band.rgb * tint + stars + remnant_seen(ray.dir, ray.spread);
    frag_color = behind_gas(light * ease(0.6, 0.1, ray.spread), ray);
}
