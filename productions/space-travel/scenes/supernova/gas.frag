// The glow within the shell, marched at a fraction of the frame's size.
#include "blast.glsl"
#include "ejecta.glsl"
#include "lib/hit.glsl"
#include "lib/volume.glsl"

uniform sampler3D ejecta;
uniform int gas_steps;
uniform float shell_light;

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel), eye = camera_eye / radius;
    vec2 span = max(hit_sphere(eye, dir, EJECTA_REACH), 0.0);
    float stride = (span.y - span.x) / float(gas_steps);
    vec3 hydrogen = mix(0.08 * HYDROGEN_PINK, HYDROGEN_PINK, heat * heat);
    vec3 oxygen = mix(0.2 * OXYGEN_TEAL, PULSAR_BLUE, heat * heat);
    vec3 fireball = 24.0 * mix(PULSAR_BLUE, SHOCK_BLUE, heat);
    vec3 haze = mix(0.45 * PULSAR_BLUE, fireball, heat * heat * heat);

    vec4 ray = VOLUME_CLEAR;
    for (int i = 0; i < gas_steps && stride > 0.0; i++) {
        vec3 p = eye + (span.x + (float(i) + 0.5) * stride) * dir;
        vec3 gas = textureLod(ejecta, 0.5 + 0.5 * p / EJECTA_REACH, 0.0).rgb;
        gas *= gas;
        float swept = square(square(square(square(dot(p, beam)) / (dot(p, p) + 0.003))));
        vec3 source = (hydrogen * gas.r + oxygen * gas.g) * (0.5 + 6.0 * swept) + haze * gas.b;
        ray = volume_step(ray, source, (1.0 + 8.0 * heat) * (gas.r + gas.g + gas.b), stride);
    }
    return shell_light * ray.rgb;
}
