// The dust's glow, less the shadows that the rocks throw through it. Alpha is the light of the
// shafts that lie in front of the rocks.
#include "lib/noise.glsl"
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

// The shadows of the rubble that is too far off to be drawn. They drift as the camera moves.
float far_shafts(vec3 dir) {
    vec3 aside = dir - to_sun * dot(dir, to_sun);
    vec2 way = aside.xy * inversesqrt(length_sq(aside) + 1e-8);
    float drift = 0.012 * camera_eye.z;
    return 0.7 + 0.45 * noise_value(4.0 * way + drift) + 0.15 * noise_value(17.0 * way - drift);
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    vec3 glow = textureLod(dust_map, sky_map_uv(dir * belt_basis()), 0.0).rgb;
    float from_sun = distance(dir, to_sun), open = open_toward_sun(pixel);
    float strength = shafts * sun_in_view(), beams = square(square(open) * open * far_shafts(dir));
    glow *= max(mix(1.0, 0.36 + 1.3 * beams, strength * ease(1.0, 0.3, from_sun)), 0.0);
    return vec4(glow, strength * 0.16 * beams * exp(-from_sun / 0.2));
}
