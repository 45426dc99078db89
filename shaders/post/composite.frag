// From light to display bytes: aberration, bloom, exposure, ACES, vignette, sRGB and grain.
#include "lib/color.glsl"
#include "lib/hash.glsl"
#include "picture.glsl"

uniform sampler2D glow;
uniform float bloom = 0.3;      // [0, 4] Strength of the glow round bright things
uniform float aberration = 0.3; // [0, 8] How far red drifts out at the corners, in 1/1000 frames
uniform float vignette = 0.3;   // [0, 1] Darkening at the corners
uniform float grain = 0.012;    // [0, 0.25] Film grain, which also dithers away banding

vec3 scene(vec2 pixel) {
    vec2 uv = pixel / resolution, centred = 2.0 * uv - 1.0;
    float corner = 0.5 * dot(centred, centred);

    // Red against cyan, as in most real lenses. Moving blue too would cost a tenth of the chain.
    vec2 drift = centred * corner * aberration * 0.001;
    vec3 light = texelFetch(picture, ivec2(pixel), 0).rgb;
    light.r = textureLod(picture, uv - drift, 0.0).r;
    vec2 in_glow = pixel / (4.0 * ceil(resolution / 4.0));
    light = finite_light(light) + bloom * textureLod(glow, in_glow, 0.0).rgb;
    float falloff = 1.0 - vignette * corner * (0.5 + 0.5 * corner);
    vec3 color = srgb_encode(tone_map_aces(light * exposure) * falloff);

    // Two dice make a triangular distribution. Grain is weakest in the blacks, to keep them black.
    uint place = uint(int(pixel.x) + 16411 * int(pixel.y));
    vec3 dice = hash_unit3(place, uint(int(time * 240.0 + 0.5)));
    return color + (dice.x - dice.y) * grain * min(0.25 + 3.0 * color.g, 1.0);
}
