// The sky behind the star or its gas, and the light at their heart: the flash, then the pulsar.
#include "blast.glsl"
#include "kit/sky.glsl"

uniform sampler2D front_layer, gas_layer; // Premultiplied.
uniform sampler2D shafts;

vec3 scene(vec2 pixel) {
    vec2 uv = pixel / resolution, p = screen_point(pixel) - project(vec3(0.0)).xy;
    vec4 front = textureLod(front_layer, uv, 0.0), gas = textureLod(gas_layer, uv, 0.0);
    vec3 stars = sky(rotate(camera_ray(pixel), vec3(0.0, 0.6, 0.8), 1.3), camera_focal);

    // The beam that points at us dazzles.
    float r_sq = dot(p, p), dazzle = square(square(square(dot(beam, normalize(camera_eye)))));
    float pulsar = dot(beam, beam) * (0.8 + 0.6 * throb) + 3.0 * dazzle + 4.0 * heat * step(0.0, age);
    vec3 point = SHOCK_BLUE * 0.0012 / (r_sq + 0.00003);
    vec3 behind = gas.rgb + 0.7 * (1.0 - gas.a) * stars + pulsar * point;
    vec3 light = front.rgb + (1.0 - front.a) * behind;

    // Cracks and fire cast rays of their own; later the pulsar's light falls between the fingers.
    vec4 rays = textureLod(shafts, uv, 0.0);
    vec3 gain = age < 0.0 ? ease(-5.0, -1.0, age) * mix(vec3(3.0), vec3(1.6, 3.4, 8.0), ease(0.0, 0.3, collapse)) : vec3(2.6 * heat);
    light += rays.rgb * gain * (1.0 - 0.88 * front.a) +
             (0.014 * length(beam) * PULSAR_BLUE + 0.9 * impact * impact * (SHOCK_BLUE + PULSAR_BLUE)) * square(rays.a * rays.a) / (0.2 + 4.0 * r_sq);

    // The star's last point of light, and the flash.
    float last = square(square(collapse));
    float streak = exp(-2.2 * abs(p.x)) / (1.0 + square(p.y / 0.006));
    return light + last * point + SHOCK_BLUE * ((0.5 * last + 1.5 * flash) * streak + flash * (0.05 + 0.012 * flash) / (r_sq + 0.015));
}
