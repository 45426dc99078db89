// The light of the spiral galaxy along a ray: a marched slab of gas and dust, inside smooth swarms
// of old stars whose light has a closed form.
#pragma once
#include "kit/noise_volume.glsl"
#include "lib/hit.glsl"
#include "spiral_shape.glsl"

uniform sampler2D spiral_map;

struct SpiralLook {
    // From near 0, a sheet that one step draws sharply from above, to 1, the disc's full depth.
    // The light and dust in a column through the disc are the same at any value.
    float depth;
    float steps; // Through the slab. A fraction shortens the last, so the count can change smoothly.
    float dust, core_glow, disc_haze;
};

const float SLAB_HEIGHT = 0.03; // Above and below the plane.

// A flattened swarm of stars as one ray meets it.
struct Swarm {
    float miss;   // The closest approach to its centre, in the space where it is round.
    float middle; // The distance along the ray to there.
    float path;   // The length of a unit of that space, along the ray.
};

Swarm swarm_seen(vec3 origin, vec3 dir, float flatness) {
    origin.y *= flatness;
    dir.y *= flatness;
    float middle = -dot(origin, dir) / length_sq(dir);
    return Swarm(length(origin + middle * dir), middle, inversesqrt(length_sq(dir)));
}

// An S from 0 to 1, for the share of a swarm's light that lies before `x` widths from its middle.
vec2 swarm_share(vec2 x) { return 0.5 + 0.5 * x * inversesqrt(1.0 + x * x); }

// The share of a layer from -1 to 1 that lies between two heights.
float layer_share(vec2 heights) {
    vec2 below = smoothstep(-1.0, 1.0, heights);
    return abs(below.y - below.x);
}

// The map where a sample covers `footprint` of the disc.
vec4 spiral_disc(vec2 place, float footprint) {
    float texels = footprint * float(textureSize(spiral_map, 0).x) * 0.45;
    return textureLod(spiral_map, spiral_map_uv(place), log2(max(texels, 1.0)));
}

vec3 companion_light(vec3 origin, vec3 dir) {
    Swarm dwarf = swarm_seen(origin - COMPANION, dir, 1.2);
    float miss = dwarf.miss, ahead = ease(0.0, 0.4, dwarf.middle);
    return ahead * (vec3(1.0, 0.7, 0.4) * (2.5 * exp(-miss / 0.012) + 0.7 * exp(-miss / 0.045)) +
                    vec3(0.9, 0.75, 0.62) * 0.07 * exp(-miss / 0.13));
}

// Light in rgb, and in a the share of the sky that it hides. `jitter`, from 0 to 1, places the
// samples within their steps.
vec4 spiral_light(vec3 origin, vec3 dir, float pixel_angle, float jitter, SpiralLook look) {
    // Columns are divided by the ray's slope, so it is kept off zero.
    dir.y = (dir.y < 0.0 ? -1.0 : 1.0) * max(abs(dir.y), 5e-4);
    float height = SLAB_HEIGHT * look.depth, slant = 1.0 / abs(dir.y);
    vec3 corner = vec3(SPIRAL_REACH, height, SPIRAL_REACH);
    vec2 span = max(hit_box(origin, dir, -corner, corner), 0.0);

    Swarm bulge = swarm_seen(origin, dir, 1.5), haze = swarm_seen(origin, dir, 9.0);
    vec3 bulge_light = look.core_glow * (vec3(1.0, 0.85, 0.62) * 5.0 * exp(-bulge.miss / 0.011) +
                                         vec3(1.0, 0.66, 0.34) * 1.25 * exp(-bulge.miss / 0.06));
    vec3 haze_light = mix(vec3(1.0, 0.7, 0.45), vec3(0.5, 0.6, 0.9), ease(0.1, 0.7, haze.miss)) *
                      look.disc_haze * 0.3 * exp(-haze.miss / 0.2) * sqrt(9.0 * haze.path);
    vec2 per_width = 1.0 / (vec2(bulge.miss + 0.01, haze.miss + 0.1) * vec2(bulge.path, haze.path));
    // A sheet has most of the old stars put behind it, where they show off its dust.
    vec2 start = -vec2(bulge.middle, haze.middle) * per_width - 1.3 * (1.0 - look.depth);

    vec2 passed = swarm_share(start + span.x * per_width), share = passed - swarm_share(start);
    vec3 light = share.x * bulge_light + share.y * haze_light, through = vec3(1.0);

    // Steps grow with distance, as the pixels do.
    const float NEAR = 0.04;
    float growth = pow((span.y + NEAR) / (span.x + NEAR), 1.0 / look.steps);
    for (float from = span.x; from < span.y - 1e-5 && through.r > 0.01;) {
        float to = min((from + NEAR) * growth - NEAR + 1e-5, span.y);
        float t = mix(from, to, jitter);
        vec3 p = origin + t * dir;
        vec4 disc = spiral_disc(p.xz, max(t * pixel_angle, 0.2 * (to - from) * look.depth));
        vec2 heights = (origin.y + vec2(from, to) * dir.y) / height;

        vec2 noise = volume_noise(p * 7.0);
        float billow = noise.x + noise.y - 1.0;
        float dust_height = clamp(0.2 + 0.13 * min(disc.a, 2.5) + 0.9 * billow, 0.05, 1.0);
        float dust = disc.a * look.dust * layer_share(heights / dust_height) * slant;
        dust *= mix(1.0, 2.5 * dust_height, look.depth);
        float stars = layer_share(heights / 0.8) * mix(slant, sqrt(slant), 0.6);

        vec2 reached = swarm_share(start + to * per_width);
        share = reached - passed;
        vec3 half_through = exp(-dust * vec3(0.32, 0.46, 0.62));
        light += through * half_through *
                 (disc.rgb * stars + share.x * bulge_light + share.y * haze_light);
        through *= half_through * half_through;
        passed = reached;
        from = to;
    }
    share = 1.0 - passed;
    light += through * (share.x * bulge_light + share.y * haze_light + companion_light(origin, dir));
    return vec4(light, 1.0 - through.g);
}
