// The dust's glow, less the shadows that the rocks throw through it. Alpha is the light of the
// shafts that lie in front of the rocks.
#include "lib/sky_map.glsl"
#include "sun.glsl"

uniform sampler2D short_shafts, dust_map;
uniform float shafts = 1.0; // [0, 2] Strength of the light shafts

// How much of the way from this pixel to the sun is open. What is near the sun counts most.
float open_toward_sun(vec2 pixel) {
    vec2 sun = screen_uv(sun_point()), offset = pixel / resolution - sun;
    float open = 0.0, stride = pow(SHAFT_STEP, float(SHAFT_STEPS));
    for (int i = 0; i < SHAFT_STRIDES; i++, offset *= stride)
        open += textureLod(short_shafts, sun + offset, 0.0).r;
    return open / float(SHAFT_STRIDES);
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    vec3 glow = textureLod(dust_map, sky_map_uv(dir * belt_basis()), 0.0).rgb;
    float from_sun = distance(dir, to_sun), open = open_toward_sun(pixel);
    float strength = shafts * sun_in_view(), beams = open * open * open;
    glow *= max(mix(1.0, 0.25 + 1.3 * beams, strength * ease(1.2, 0.3, from_sun)), 0.0);
    return vec4(glow, strength * 0.5 * beams * exp(-from_sun / 0.2));
}
