// The galaxy's smooth light: the sheet of its disc, its old stars, and the clouds before them.
#include "cloud.glsl"
#include "common/spiral_light.glsl"
#include "kit/camera.glsl"
#include "kit/noise_volume.glsl"
#include "music.glsl"

uniform float dust;
uniform float core_glow = 1.0; // [0, 4] Light of the bulge
uniform float disc_haze = 1.0; // [0, 4] Light of the old stars between the arms
uniform Notes kick = "kick";   // What the core beats to

uniform sampler2D cloud_picture;
uniform float adaptation; // The eye's answer to the growing light.

const int TAPS = 3;

// The map at `range` along the ray. A grazing ray covers a long strip of it, and takes taps along
// that. From close by, noise curdles it, and its grain is left to the stars that are drawn singly.
vec4 disc_seen(vec3 dir, float range) {
    float width = range * camera_pixel_angle(), close = ease(0.6, 0.12, range);
    float strip = min(width / max(-dir.y, 0.01) - width, 0.1);
    vec2 place = camera_eye.xz + range * dir.xz;
    vec2 curds = (volume_noise(vec3(place * 19.0, 0.3)) - 0.5) * close * ease(0.004, 0.001, strip);
    place += 0.012 * curds;

    float footprint = max(max(width, strip / float(TAPS)), 0.003 * close);
    vec4 disc = vec4(0.0);
    for (int i = 0; i < TAPS; i++) {
        float along = (float(i) + 0.5) / float(TAPS) - 0.5;
        disc += spiral_disc(place + dir.xz * strip * along, footprint) / float(TAPS);
    }
    disc *= exp(vec2(1.5, -2.5) * (curds.x + curds.y)).xxxy;
    disc.rgb *= 1.0 + 1.1 * swell_at(length(place));
    // Nearer still, the sheet gives way to the stars and clouds that it stands for.
    disc *= mix(0.06, 1.0, ease(0.03, 0.8, range)) * ease(0.0, 0.06, -dir.y);
    return vec4(disc.rgb, disc.a * dust);
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float core = core_glow * (1.0 + 0.14 * note_pulse(kick, 5.0));
    OldStars old = old_stars_seen(camera_eye, dir, core, disc_haze);
    float range = sheet_range(camera_eye, dir);
    vec4 disc = disc_seen(dir, range), galaxy = spiral_light(camera_eye, dir, old, disc, range);

    vec4 cloud = textureLod(cloud_picture, pixel / resolution, 0.0);
    float nearer = cloud_range(cloud), radius = length(camera_eye + nearer * dir);
    vec3 through = pow(vec3(max(1.0 - cloud.a, 1e-3)), DUST_REDDENING);
    vec3 starlight = mix(vec3(0.5, 0.26, 0.12), vec3(0.07, 0.15, 0.36), ease(0.1, 0.42, radius));
    vec3 light = mix(0.45 * old_light(old, min(nearer, range)), galaxy.rgb, through) +
                 starlight * cloud.g + vec3(1.0, 0.13, 0.27) * cloud.r +
                 vec3(0.05, 0.2, 0.25) * cloud.r * cloud.r;
    return vec4(light * adaptation, 1.0 - (1.0 - galaxy.a) * through.g * exp(-60.0 * disc.b));
}
