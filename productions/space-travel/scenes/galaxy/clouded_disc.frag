// The galaxy from low down, with the clouds before it.
#include "cloud_cover.glsl"
#include "disc.glsl"

uniform sampler2D shafts;

// It lies along the plane, and gives way to the core's gold.
vec3 young_haze(vec3 dir) {
    float from_core = 0.6 * distance(dir, -normalize(camera_eye)) + 0.1 * length(camera_eye);
    float level = exp(min(-4.0 * dir.y, 5.0 * dir.y));
    return vec3(0.007, 0.024, 0.08) * level * ease(0.05, 0.45, from_core);
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float core = core_power(), range = sheet_range(camera_eye, dir);
    OldStars old = old_stars_seen(camera_eye, dir, core, disc_haze);
    vec4 galaxy = galaxy_seen(dir, old, range);

    // An eye among the clouds has the young stars all round it, and dust below.
    float among = ease(0.1, 0.02, camera_eye.y);
    vec3 haze = among * disc_haze * young_haze(dir);
    galaxy.rgb *= mix(1.0, 0.15 + 0.85 * ease(-0.28, -0.02, dir.y), among);

    vec2 uv = pixel / resolution;
    vec4 cloud = textureLod(cloud_picture, uv, 0.0);
    float nearer = min(cloud_range(uv, cloud.a), range);
    vec3 through = pow(vec3(max(1.0 - cloud.a, 1e-4)), DUST_REDDENING);
    // Near clouds are kept darker than they should be. Those beyond the core are lost in it.
    float beyond = ease(0.8, 1.5, nearer / length(camera_eye));
    vec3 before = (old_light(old, nearer) * 0.16 + haze) * min(1.4 * nearer, 1.0);
    before = mix(before, old_light(old, nearer), 0.85 * beyond);
    vec3 light = mix(before, galaxy.rgb + haze, through) + cloud.rgb +
                 vec3(0.34, 0.17, 0.07) * among * core * textureLod(shafts, uv, 0.0).r;
    return vec4(light * adaptation, 1.0 - (1.0 - galaxy.a) * through.g);
}
