// The sheet of the galaxy's disc, whose lanes are the finest detail after the stars.
#pragma once
#include "common/plasma.glsl"
#include "glow.glsl"

uniform float dust;

const float CURD_TILES = 4.3; // To a radius of the disc.

// The map at `range` along the ray. A grazing ray covers a long strip of it, and takes taps along
// that. From close by, plasma curdles it, and its grain is left to the stars that are drawn singly.
vec4 disc_seen(vec3 dir, float range) {
    float width = range * 2.0 / (frame_size.y * camera_focal), close = ease(1.7, 0.5, range);
    float strip = min(width / max(-dir.y, 0.01) - width, 0.1);
    vec2 place = camera_eye.xz + range * dir.xz;
    Plasma curds = plasma(0.5 * CURD_TILES * place.x, CURD_TILES * place.y,
                          CURD_TILES * (width + 0.3 * strip));
    place += 0.012 * close * vec2(curds.folds - 0.15, curds.hue - 0.5);

    float taps = quality == 2 || (quality == 1 && strip > width) ? 2.0 : 1.0, tap = 0.5;
    float footprint = max(max(width, 0.5 * strip), 0.004 * ease(1.0, 0.5, range));
    vec4 disc = vec4(0.0);
    do {
        float along = tap / taps - 0.5;
        disc += spiral_disc(place + dir.xz * strip * along, footprint) / taps;
    } while (++tap < taps);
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

// All the light along a ray. In a, how much of the sky it hides.
vec4 galaxy_seen(vec3 dir, Glow glow) {
    vec4 disc = disc_seen(dir, sheet_range(camera_eye, dir));
    float thickness = sheet_thickness(dir);
    vec3 through = exp((log(glow.clear) - disc.a * thickness) * DUST_REDDENING);
    return vec4(glow.before + through * (disc.rgb * thickness * glow.gain + glow.behind),
                1.0 - through.g * exp(-60.0 * disc.b));
}
