// The sky behind the star or its gas, and the light at their heart: the flash, then the pulsar.
#include "blast.glsl"
#include "kit/noise_volume.glsl"
#include "kit/sky.glsl"

uniform sampler2D front_layer, gas_layer; // Premultiplied.

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    vec4 front = textureLod(front_layer, pixel / resolution, 0.0);
    vec4 gas = textureLod(gas_layer, pixel / resolution, 0.0);
    vec3 stars = sky(rotate(dir, vec3(0.0, 0.6, 0.8), 0.9), camera_focal);
    vec3 light = front.rgb + (1.0 - front.a) * (gas.rgb + 0.7 * (1.0 - gas.a) * stars);

    vec2 p = screen_point(pixel) - project(vec3(0.0)).xy;
    float r_sq = dot(p, p);
    // The beam that points at us dazzles.
    float dazzle = square(square(square(dot(beam, normalize(camera_eye)))));
    float pulsar = dot(beam, beam) * (0.5 + 0.5 * throb) + 6.0 * dazzle;
    float point = age < 0.0 ? square(square(collapse)) : 3.0 * heat + pulsar;
    float streak = exp(-2.2 * abs(p.x)) / (1.0 + square(p.y / 0.006));
    light += SHOCK_BLUE * point * (0.0012 / (r_sq + 0.00003) + 0.5 * streak);

    // The blast lights the dust that lies about, and throws rays through it.
    float r = sqrt(r_sq) + 1e-4, rays = volume_noise(vec3(0.9 * p / r, 0.03 * (r - age))).x;
    vec3 echo = ease(0.2, 1.0, age) * (0.014 * PULSAR_BLUE + 0.13 * heat * heat * EMBER_RED) +
                0.3 * flash * mix(PULSAR_BLUE, SHOCK_BLUE, 0.4);
    light += echo * exp2(5.0 * rays - 3.0) / (0.3 + 3.0 * r_sq);
    return light + flash * (SHOCK_BLUE * 0.04 / (r_sq + 0.01) + 1.5 * SHOCK_BLUE * streak);
}
