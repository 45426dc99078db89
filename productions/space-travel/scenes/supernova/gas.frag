// The body of the shell, marched at a fraction of the frame's size: light, and the transmittance.
#include "blast.glsl"
#include "ejecta.glsl"
#include "lib/hash.glsl"
#include "lib/hit.glsl"
#include "lib/volume.glsl"

uniform sampler3D ejecta;
uniform int gas_steps;
uniform float shell_light;

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel), eye = camera_eye / radius;
    vec2 span = max(hit_sphere(eye, dir, EJECTA_REACH), 0.0);
    float stride = 2.0 * EJECTA_REACH / float(gas_steps);
    vec3 hydrogen = mix(HYDROGEN_PINK, 2.5 * SULPHUR_GOLD, heat);
    vec3 oxygen = mix(OXYGEN_TEAL, 2.5 * SHOCK_BLUE, heat);
    vec3 haze = mix(0.16 * PULSAR_BLUE, 0.5 * SULPHUR_GOLD, heat);

    vec4 ray = VOLUME_CLEAR;
    for (float t = span.x + stride * pixel_jitter(pixel); t < span.y; t += stride) {
        vec3 p = eye + t * dir;
        vec4 gas = textureLod(ejecta, 0.5 + 0.5 * p / EJECTA_REACH, 0.0);
        vec2 density = gas.rg * gas.rg;
        float on_axis = square(dot(p, beam)) / (dot(p, p) + 1e-4);
        float swept = square(square(square(square(on_axis))));
        vec3 source = (hydrogen * density.x + oxygen * density.y) * (1.3 + 5.0 * swept) +
                      haze * gas.a * gas.a;
        ray = volume_step(ray, source, 5.0 * gas.b + (1.0 + 5.0 * heat) * density.x, stride);
    }
    return vec4(shell_light * ray.rgb, ray.a);
}
