// The galaxy's soft light from low down, with the clouds before it.
#pragma once
#include "cloud_cover.glsl"
#include "glow.glsl"

uniform sampler2D shafts;

// It lies along the plane, and gives way to the core's gold.
vec3 young_haze(vec3 dir) {
    float from_core = 0.6 * distance(dir, -normalize(camera_eye)) + 0.1 * length(camera_eye);
    float level = exp(min(-4.0 * dir.y, 5.0 * dir.y));
    return vec3(0.007, 0.024, 0.08) * level * ease(0.05, 0.45, from_core);
}

Glow clouded_glow(vec3 dir, vec2 uv) {
    OldStars old = old_stars_along(dir);
    Glow open = open_glow(dir, old);

    // An eye among the clouds has the young stars all round it, and dust below.
    float among = ease(0.1, 0.02, camera_eye.y);
    vec3 haze = among * disc_haze * young_haze(dir);
    float shade = mix(1.0, 0.15 + 0.85 * ease(-0.28, -0.02, dir.y), among);

    vec4 cloud = textureLod(cloud_picture, uv, 0.0);
    float nearer = min(cloud_range(uv, cloud.a), sheet_range(camera_eye, dir));
    float clear = max(1.0 - cloud.a, 1e-4);
    // Near clouds are kept darker than they should be. Those beyond the core are lost in it.
    float beyond = ease(0.8, 1.5, nearer / length(camera_eye));
    vec3 before = (old_light(old, nearer) * 0.16 + haze) * min(1.4 * nearer, 1.0);
    before = mix(before, old_light(old, nearer), 0.85 * beyond);
    before = mix(before * adaptation, open.before * shade + haze * adaptation,
                 pow(vec3(clear), DUST_REDDENING));
    vec3 rays = vec3(0.34, 0.17, 0.07) * among * core_power() * textureLod(shafts, uv, 0.0).r;
    return Glow(before + (cloud.rgb + rays) * adaptation, clear, open.behind * shade,
                open.gain * shade);
}
