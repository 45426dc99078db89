// Paints the galaxy's band. The lens magnifies it past its own detail, so the gas map lends more.
// r: its glow. g: how crowded its stars are.
#include "backdrop.glsl"
#include "kit/sky.glsl"

uniform sampler2D gas_map;

const float FAINTEST = 1e-4; // Only the shadow is wholly black.

vec4 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    vec4 band = sky_band(backdrop_direction(uv)), lace = texture(gas_map, 3.27 * (uv - 0.5));
    vec4 motes = textureLod(gas_map, 7.9 * (uv.yx - 0.5), 1.5);
    float glow = band.g * exp2(3.5 * (lace.r - 0.5) + 2.0 * lace.g + 5.0 * (motes.r - 0.5) +
                               3.5 * motes.g - 3.1);
    glow /= 1.0 + glow / BACKDROP_PEAK;
    return vec4(sqrt((max(glow, 0.0) + FAINTEST) / BACKDROP_PEAK), band.a, 0.0, 1.0);
}
