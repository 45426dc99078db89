// Dust low in the canyon, lit where the shadow map says that the sun reaches it. It gives the share
// of sunlight that it scatters, the share of the picture that it hides, and its remoteness:
// the logarithm of the distance.
#include "kit/view.glsl"
#include "light.glsl"

uniform float dust = 1.0; // [0, 5] Density of the dust
uniform int dust_steps;
uniform sampler2D color, air_shadow, wind_map;

const float REACH = 420.0, SCALE_HEIGHT = 32.0; // Metres.
const float CLEARING = 90.0;                    // Thinned this near, to keep the foreground dark.
const float ARCH_Z = 1200.0, LAKE_Z = 1500.0;   // It settles between these.
const float EXTINCTION = 0.0008;                // For each metre, at the floor.
const float BANK_HEIGHT = 34.0, BANK_TEXEL = 1.7;

// Bayer's matrix: any four by four pixels hold all sixteen offsets, so dust_blur.frag cancels them.
float step_offset(ivec2 at) {
    int crossed = at.x ^ at.y;
    int rank = (crossed & 1) * 8 + (at.y & 1) * 4 + (crossed & 2) + (at.y & 2) / 2;
    return (float(rank) + 0.5) / 16.0;
}

// Drifts of dust comb the sunlight into beams. A ray stays in one plane with the sun, so one sample
// of them, a fixed way off across the light, serves its whole length and keeps their edges hard.
float beams(vec3 dir) {
    const float ACROSS = 130.0, TILE = 260.0; // Metres.
    vec3 aside = dir - sun_direction * dot(dir, sun_direction);
    vec3 p = 0.3 * view_eye + ACROSS * aside / (length(aside) + 1e-3);
    vec2 place = vec2(dot(p.xz, vec2(sun_direction.z, -sun_direction.x)), p.y) / TILE;
    float beam = mix(0.03, 3.2, ease(0.48, 0.64, textureLod(wind_map, place, 0.0).w));
    return mix(beam, 0.3, 0.85 * ease(0.1, 0.36, dir.y)); // The high air is clear and even.
}

// Banks that lie on the floor, and drift.
float banks(vec3 p) {
    ivec2 texel = ivec2(p.xz / BANK_TEXEL + 4096.0 + 3.0 * time) & 255;
    return saturate(4.0 * (texelFetch(wind_map, texel, 0).z - 0.45 - 0.5 * p.y / BANK_HEIGHT));
}

vec4 scene(vec2 pixel) {
    vec3 dir = normalize(view_ray());
    float remoteness = texelFetch(color, ivec2(pixel / resolution * frame_size), 0).a;
    float span = min(exp2(remoteness) * length(view_ray()), REACH);
    float stride = span / float(dust_steps), t = stride * step_offset(ivec2(pixel));
    vec3 start = shadow_place(view_eye), heading = shadow_place(view_eye + dir) - start;
    vec2 size = vec2(textureSize(air_shadow, 0));

    float lit = 0.0, total = 0.0, combed = beams(dir);
    // Some light strays into the shade, but never from a sun that is seen to be behind rock.
    float stray = 0.26 * ease(0.07, 0.3, distance(dir, sun_direction));
    stray *= mix(0.45, combed, ease(9.0, 10.5, remoteness)); // Near cliffs get no beams.
    for (int i = 0; i < dust_steps; i++, t += stride) {
        vec3 p = view_eye + dir * t, place = start + heading * t;
        float presence = linearstep(LAKE_Z, ARCH_Z, p.z) *
                         saturate(min(3.0 - 3.0 * t / REACH, square(t / CLEARING)));
        float fine = presence * exp(-max(p.y, 0.0) / SCALE_HEIGHT);
        float bank = 7.0 * presence * banks(p);
        float rock = texelFetch(air_shadow, ivec2(clamp(place.xy, 0.0, 0.999) * size), 0).r;
        float shone = step(min(place.z, 1.0), rock);
        lit += fine * (combed * shone + stray) + (0.2 + 0.25 * combed) * bank * shone;
        total += 0.3 * fine + bank;
    }
    // Where all the air is lit the eye would stop down; so a shaft is bold, and open air no fog.
    float depth = stride * dust * EXTINCTION, glow = lit * depth / (1.0 + 5.0 * lit * depth);
    float phase = 0.06 + 0.27 * henyey_greenstein(dot(dir, sun_direction), 0.58);
    return vec4(glow * phase, 1.0 - exp(-total * depth), remoteness, 0.0);
}
