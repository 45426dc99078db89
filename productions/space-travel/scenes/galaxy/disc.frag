// The galaxy's smooth light: the sheet of its disc, its old stars, and the clouds before them.
#include "cloud_cover.glsl"
#include "common/plasma.glsl"
#include "common/spiral_light.glsl"
#include "kit/camera.glsl"
#include "music.glsl"

uniform float dust;
uniform float core_glow = 1.0; // [0, 4] Light of the bulge
uniform float disc_haze = 1.0; // [0, 4] Light of the old stars between the arms
uniform Notes kick = "kick";   // What the core beats to

uniform sampler2D shafts;
uniform float sunrise;    // The core brightens as it clears the dust.
uniform float adaptation; // The eye's answer to the growing light.

const float CURD_TILES = 4.3; // To a radius of the disc.

// The map at `range` along the ray. A grazing ray covers a long strip of it, and takes taps along
// that. From close by, plasma curdles it, and its grain is left to the stars that are drawn singly.
vec4 disc_seen(vec3 dir, float range) {
    float width = range * camera_pixel_angle(), close = ease(1.7, 0.5, range);
    float strip = min(width / max(-dir.y, 0.01) - width, 0.1);
    vec2 place = camera_eye.xz + range * dir.xz;
    Plasma curds = plasma(0.5 * CURD_TILES * place.x, CURD_TILES * place.y,
                          CURD_TILES * (width + 0.3 * strip));
    place += 0.012 * close * vec2(curds.folds - 0.15, curds.hue - 0.5);

    float taps = quality == 0 ? 1.0 : 2.0, footprint = max(width, strip / (0.5 * taps + 1.0));
    footprint = max(footprint, 0.004 * ease(1.0, 0.5, range));
    vec4 disc = vec4(0.0);
    for (float tap = 0.5; tap < taps; tap++) {
        float along = tap / taps - 0.5;
        disc += spiral_disc(place + dir.xz * strip * along, footprint) / taps;
    }
    disc.rgb *= mix(1.0, 0.7 + 1.3 * curds.folds, close);
    float clots = disc.a * (1.1 * curds.smoke - 0.35) + 0.3 * curds.smoke * min(12.0 * disc.b, 1.0);
    disc.a += close * clots;
    disc.rgb *= 1.0 + 1.8 * swell_at(length(place));
    // From a slant its far rim would be squeezed into a hard limb, so it thins out sooner.
    disc *= 1.0 - 0.93 * ease(0.42, 0.16, -dir.y) * ease(0.35, 1.0, length(place));
    // Nearer still, the sheet gives way to the stars and clouds that it stands for.
    disc *= mix(0.03, 1.0, ease(0.05, 0.75, range)) * ease(0.0, 0.06, -dir.y);
    return vec4(disc.rgb, disc.a * dust);
}

// It lies along the plane, and gives way to the core's gold.
vec3 young_haze(vec3 dir) {
    float from_core = 0.6 * distance(dir, -normalize(camera_eye)) + 0.1 * length(camera_eye);
    float level = exp(min(-4.0 * dir.y, 5.0 * dir.y));
    return vec3(0.007, 0.024, 0.08) * level * ease(0.05, 0.45, from_core);
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float core = core_glow * sunrise * (1.0 + 0.14 * note_pulse(kick, 5.0));
    OldStars old = old_stars_seen(camera_eye, dir, core, disc_haze);
    float range = sheet_range(camera_eye, dir);
    vec4 disc = disc_seen(dir, range), galaxy = spiral_light(camera_eye, dir, old, disc, range);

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
    return vec4(light * adaptation, 1.0 - (1.0 - galaxy.a) * through.g * exp(-60.0 * disc.b));
}
