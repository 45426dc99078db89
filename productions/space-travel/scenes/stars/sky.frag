// The galactic band, slanting behind the farthest layer. The surge smears it, and brings up the
// glow of the nebula ahead.
#include "kit/sky.glsl"

uniform float travel;
uniform float surge;

const float FOCAL = 2.0, PARALLAX = 0.005;
const int SMEAR_TAPS = 6;

vec3 direction(vec2 point) {
    vec3 dir = normalize(vec3(rotate(point + vec2(PARALLAX * travel, -0.3), -0.38), FOCAL));
    dir.xz = rotate(dir.xz, -0.55);
    return dir;
}

vec3 scene(vec2 pixel) {
    vec2 point = screen_point(pixel);
    vec3 dir = direction(point), smear = direction(point + vec2(0.3 * surge, 0.0)) - dir;
    int taps = surge > 0.0 ? SMEAR_TAPS : 1;
    float jitter = hash(pixel.y);
    vec4 band = vec4(0.0);
    for (int i = 0; i < taps; i++)
        band += sky_band(normalize(dir + smear * (float(i) + jitter) / float(taps))) / float(taps);

    float ahead = surge * exp(-1.4 * length((point - vec2(frame_aspect(), 0.1)) * vec2(0.8, 1.3)));
    return band.rgb * mix(vec3(0.75, 0.8, 1.35), vec3(0.15, 0.3, 0.7), surge) +
           ahead * vec3(0.003, 0.075, 0.095) * (0.6 + 30.0 * band.g) +
           ease(0.35, 0.0, surge) * band.a * sky_stars(dir, FOCAL, band.a);
}
