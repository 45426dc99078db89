// The light of the accretion disc, which lies in the plane y = 0 and turns anticlockwise seen from
// above.
#pragma once
#include "common/held_pulse.glsl"
#include "lib/color.glsl"
#include "lib/maths.glsl"

uniform sampler2D gas_map;
uniform float inner_radius, outer_radius, temperature, doppler, lensing, disc;
uniform Notes snare;

const float INNER_SPEED = 0.5; // Radians a second, at the inner edge.

// Tiles of the gas map in a radian (x), and in a factor of e in the radius (y).
const vec2 BROAD_TILING = vec2(1.0 / TAU, 0.5), FINE_TILING = vec2(8.0 / TAU, 1.5);

// Seen over emitted frequency, for gas in a circular orbit at 1 / `nearness` Schwarzschild radii:
// Doppler shift and gravitational redshift in one. `spin` is the ray's impact parameter about the
// disc's axis, positive where the gas comes toward us.
float frequency_shift(float nearness, float spin) {
    float angular_speed = nearness * sqrt(0.5 * nearness);
    return sqrt(max(1.0 - 1.5 * nearness, 0.02)) / max(1.0 - angular_speed * spin, 0.2);
}

// The gas map at `place`, averaged over `blur`. Both are in radians and logarithms of the radius.
// Kepler's law has turned the gas there by `turned`, and so wound it into spirals.
vec4 gas_at(vec2 place, vec2 blur, float turned, vec2 tiling) {
    place.x += place.y - turned;
    blur.x += abs(1.0 + 1.5 * turned) * blur.y;
    vec2 texels = blur * tiling * vec2(textureSize(gas_map, 0));
    return textureLod(gas_map, place * tiling, log2(max(texels.x, texels.y) + 1e-3) - 0.6);
}

// Premultiplied. `blur` is the pixel's size as a share of the radius: along the orbit (x) and
// across it (y).
vec4 disc_light(float nearness, float azimuth, float spin, vec2 blur) {
    float inward = nearness * inner_radius / lensing;               // 1 at the inner edge.
    float outward = min(lensing / (nearness * outer_radius), 2.0); // 1 at the outer.

    // The broad gas winds ever tighter. The fine eddies are roundest when the camera is nearest.
    float root = sqrt(inward), speed = INNER_SPEED * inward * root;
    vec2 place = vec2(azimuth, -log(inward));
    vec4 broad = gas_at(place, blur, speed * (time + 2.0), BROAD_TILING);
    place.y += 0.03 * broad.r;
    vec4 fine = gas_at(place, blur, speed * (time - 0.7 * duration), FINE_TILING);
    float cloud = 1.4 * (broad.r - 0.5) + 1.1 * (fine.r - 0.5);
    float veins = (0.25 + broad.g) * (0.3 + 2.4 * fine.g), relief = broad.b + fine.b - 1.0;

    // The thin disc of Shakura and Sunyaev (1973), scaled to peak at 1.
    float heat = root * sqrt(root * sqrt(max(1.0 - root * 0.93, 0.0))) / 0.515;
    float spots = min(broad.a * (0.2 + veins) * (0.4 + 3.0 * held_pulse(snare, 4.0)), 1.2);
    // Thick cloud is cool on top, and more so far out, where it turns to soot.
    heat *= exp2((0.8 * (veins - 0.3) + 0.5 * relief - cloud) * (0.33 + 0.5 * outward) -
                 0.7 * outward * outward + 0.6 * spots);
    float shift = mix(1.0, frequency_shift(nearness, spin), doppler);

    // The hue is squared, to come through the tone curve with its colour. Brightness goes as the
    // fourth power of the temperature seen, with a shoulder that keeps detail on the bright side.
    float seen = heat * shift, power = square(seen * seen);
    vec3 hue = blackbody(max(temperature * (0.33 + 0.67 * seen * seen) * shift * shift, 1500.0));
    hue *= hue * vec3(1.0, 0.93, 1.0);
    vec3 light = 1.6 * hue / luminance(hue) * power * exp2(-1.6 * cloud) /
                 (1.0 + 0.65 * seen * seen * seen);

    float softness = min(blur.y, 0.1);
    float rim = ease(1.08 + softness, 0.8 - softness, inward - 0.3 * cloud);
    float depth = 14.0 * square(ease(1.2, 0.3, outward)) * exp2(3.0 * cloud);
    return vec4(disc * light, min(disc, 1.0)) * rim * ease(0.0, 1.0, sqrt(depth / 3.0));
}

// The thin, lit gas about the disc, along a ray that passes the hole at `impact`. `tilt` is the
// cosine between the axes of the ray's plane and the disc's.
vec3 disc_haze(float impact, float tilt) {
    float height = impact * sqrt(max(1.0 - tilt * tilt, 0.0)), outward = impact / outer_radius;
    float glow = 0.9 * exp(-9.0 * outward) + 1.5 * exp(-1.25 * height - 4.2 * outward);
    vec3 tint = mix(vec3(0.9, 0.16, 0.04), vec3(0.7, 0.95, 1.6), ease(-0.1, 1.2, doppler * tilt));
    return disc * tint * glow * ease(0.6 * inner_radius, 1.8 * inner_radius, impact);
}
