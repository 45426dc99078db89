// Lays the giant or the shell over the sky, and adds their rays, the flash and the pulsar.
#include "blast.glsl"
#include "kit/sky.glsl"

uniform sampler2D front_layer, gas_layer; // Premultiplied.
uniform sampler2D rays;

// The beam that points at us dazzles.
float pulsar_power() {
    float dazzle = square(square(square(dot(beam, normalize(camera_eye)))));
    return dot(beam, beam) * (0.8 + 0.6 * throb()) + 3.0 * dazzle + 4.0 * heat * step(0.0, age);
}

vec3 scene(vec2 pixel) {
    vec2 uv = pixel / resolution, p = screen_point(pixel) - project(vec3(0.0)).xy;
    vec4 front = textureLod(front_layer, uv, 0.0), gas = textureLod(gas_layer, uv, 0.0);
    vec3 stars = sky(rotate(camera_ray(pixel), vec3(0.0, 0.6, 0.8), 1.3), camera_focal);

    float r_sq = dot(p, p), point = 0.0006 / (r_sq + 0.00002);
    vec3 behind = gas.rgb + 0.7 * (1.0 - gas.a) * stars + pulsar_power() * point * SHOCK_BLUE;
    vec3 light = front.rgb + (1.0 - front.a) * behind + textureLod(rays, uv, 0.0).rgb;

    // The star's last point of light, and the flash.
    float streak = exp(-2.2 * abs(p.x)) / (1.0 + square(p.y / 0.006));
    float last = square(square(collapse)) * (point + 0.5 * streak);
    float burst = flash * (1.5 * streak + (0.05 + 0.012 * flash) / (r_sq + 0.015));
    return light + SHOCK_BLUE * (last + burst);
}
