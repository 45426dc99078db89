// The light of the accretion disc, which lies in the plane y = 0 and turns anticlockwise from above.
#pragma once
#include "lib/color.glsl"
#include "lib/maths.glsl"

uniform sampler2D gas_map;
uniform float inner_radius, outer_radius, temperature, doppler, lensing, disc;
uniform Notes snare;

const float MAP_REPEAT = 2.2; // The change in the radius's logarithm that the gas map spans.

// Seen over emitted frequency, for gas in a circular orbit at 1 / `nearness` Schwarzschild radii:
// Doppler shift and gravitational redshift in one. `spin` is the ray's impact parameter about the
// disc's axis, positive where the gas comes toward us.
float frequency_shift(float nearness, float spin) {
    float angular_speed = nearness * sqrt(0.5 * nearness);
    return sqrt(max(1.0 - 1.5 * nearness, 0.02)) / max(1.0 - angular_speed * spin, 0.2);
}

// Premultiplied. `blur` is the pixel's size as a share of the radius: across the streaks (x) and
// along them (y).
vec4 disc_light(float nearness, float azimuth, float spin, vec2 blur) {
    float inward = nearness * inner_radius / lensing; // 1 at the inner edge.
    float outward = lensing / (nearness * outer_radius); // 1 at the outer.

    // Kepler's law winds the gas into trailing spirals, ever tighter.
    float root = sqrt(inward), turned = inward * root * (0.75 * time + 1.5);
    vec2 uv = vec2((azimuth - turned) / TAU, -log(inward) / MAP_REPEAT);
    vec4 gas = textureLod(gas_map, uv, 0.0);
    float smear = blur.x * (1.0 + 0.15 * turned) + 0.1 * blur.y;
    vec3 detail = (gas.rgb - 0.5) * saturate(1.3 - smear * vec3(9.0, 36.0, 190.0));
    float turbulence = dot(detail, vec3(1.3, 1.15, 0.6));

    // The thin disc of Shakura and Sunyaev (1973), scaled to peak at 1.
    float heat = root * sqrt(root * sqrt(max(1.0 - root * 0.93, 0.0))) / 0.515;
    float spots = gas.a * ease(0.12, 0.03, smear) * (0.15 + 1.3 * note_pulse(snare, 4.0));
    heat *= max(1.0 + 0.3 * turbulence + 0.45 * spots, 0.3);
    float shift = mix(1.0, frequency_shift(nearness, spin), doppler);

    float seen = heat * shift, rim = ease(1.03 + blur.x, 0.88 - blur.x, inward + 0.1 * turbulence);
    float density = ease(1.0, 0.35, outward - 0.45 * outward * turbulence) * ease(1.2, 1.0, outward);
    vec3 light = blackbody(max(temperature * seen * sqrt(shift), 700.0)) * square(seen * seen) *
                 exp2(1.7 * turbulence + spots);
    return vec4(1.5 * disc * light, min(disc, 1.0)) * rim * density * (2.0 - density);
}
