// Dust low in the canyon, lit where the shadow map says that the sun reaches it. It gives the share
// of sunlight that it scatters, the share of the picture that it hides, and its remoteness:
// the logarithm of the distance.
#include "kit/camera.glsl"
#include "light.glsl"

uniform float dust = 1.0; // [0, 5] Density of the dust
uniform int dust_steps;
uniform sampler2D color, air_shadow;

const float REACH = 480.0, SCALE_HEIGHT = 36.0; // Metres.
const float CLEARING = 130.0;                   // Thinned this near, to keep the foreground dark.
const float ARCH_Z = 1150.0, LAKE_Z = 1500.0;   // It settles between these.
const float EXTINCTION = 0.0008;                // For each metre, at the floor.

// Bayer's matrix: any four by four pixels hold all sixteen offsets, so dust_blur.frag cancels them.
float step_offset(ivec2 at) {
    int crossed = at.x ^ at.y;
    int rank = (crossed & 1) * 8 + (at.y & 1) * 4 + (crossed & 2) + (at.y & 2) / 2;
    return (float(rank) + 0.5) / 16.0;
}

// Banks of dust on the wind, from 0 to 1. They vary only across the sunlight, at `place` in its
// map, so that they comb it into rays: two triangle waves, one bending the other.
float drifts(vec2 place) {
    float bend = abs(fract(dot(place, vec2(23.0, 17.0)) + 0.05 * time) - 0.5);
    return 2.0 * abs(fract(dot(place, vec2(75.0, -9.0)) + 2.2 * bend - 0.1 * time) - 0.5);
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float remoteness = texelFetch(color, ivec2(pixel / resolution * frame_size), 0).a;
    float span = min(exp2(remoteness) / dot(dir, camera_basis[2]), REACH);
    float stride = span / float(dust_steps), t = stride * step_offset(ivec2(pixel));
    vec3 start = shadow_place(camera_eye), heading = shadow_place(camera_eye + dir) - start;
    vec2 size = vec2(textureSize(air_shadow, 0));

    float lit = 0.0, total = 0.0;
    for (int i = 0; i < dust_steps; i++, t += stride) {
        vec3 p = camera_eye + dir * t, place = start + heading * t;
        float density = exp(-max(p.y, 0.0) / SCALE_HEIGHT) * linearstep(LAKE_Z, ARCH_Z, p.z) *
                        saturate(min(3.0 - 3.0 * t / REACH, square(t / CLEARING)));
        float rock = texelFetch(air_shadow, ivec2(clamp(place.xy, 0.0, 0.999) * size), 0).r;
        lit += density * (0.15 + 2.4 * square(drifts(place.xy))) * step(min(place.z, 1.0), rock);
        total += density;
    }
    // Where all the air is lit the eye would stop down; so a shaft is bold, and open air no fog.
    float depth = stride * dust * EXTINCTION, glow = lit * depth / (1.0 + 9.0 * lit * depth);
    float phase = 0.02 + 0.3 * henyey_greenstein(dot(dir, sun_direction), 0.58);
    return vec4(glow * phase, 1.0 - exp(-total * depth), remoteness, 0.0);
}
