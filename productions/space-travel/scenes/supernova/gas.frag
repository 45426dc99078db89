// The body of the shell, marched at a fraction of the frame's size: premultiplied.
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
    vec3 hydrogen = cooling(HYDROGEN_PINK, heat);
    vec3 oxygen = cooling(OXYGEN_TEAL, heat);
    vec3 haze = 1.1 * PULSAR_BLUE * (1.0 - heat) + 4.5 * heat * mix(EMBER_RED, SULPHUR_GOLD, heat);

    vec4 ray = VOLUME_CLEAR;
    for (float t = span.x + stride * pixel_jitter(pixel); t < span.y; t += stride) {
        vec3 p = eye + t * dir;
        vec4 gas = textureLod(ejecta, 0.5 + 0.5 * p / EJECTA_REACH, 0.0);
        vec2 density = gas.rg * gas.rg;
        float on_axis = square(dot(p, beam)) / (dot(p, p) + 1e-4);
        float swept = square(square(square(square(on_axis))));
        float inner = gas.a * gas.a;
        vec3 source = (hydrogen * density.x + oxygen * density.y) * (0.5 + 6.0 * swept) +
                      (haze + 18.0 * heat * heat * SHOCK_BLUE * gas.a * inner) * inner;
        float extinction = 9.0 * gas.b + (1.0 + 22.0 * heat) * (density.x + density.y);
        ray = volume_step(ray, source, extinction, stride);
    }
    return vec4(shell_light * ray.rgb, 1.0 - ray.a);
}
