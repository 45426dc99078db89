// The star, premultiplied: its surface, the spicules on its limb, and the corona beyond.
#include "common/star.glsl"
#include "flare.glsl"
#include "kit/camera.glsl"
#include "lib/hit.glsl"
#include "regions.glsl"

uniform sampler2D surface_map;
uniform float surface, corona, reach;

const float GRANULES_PER_RADIAN = 75.0;

vec3 photosphere(vec3 normal, float facing, float footprint) {
    vec3 magnetism = texture(surface_map, surface_map_uv(normal), -0.8).rgb;
    float boil = star_boil(normal, GRANULES_PER_RADIAN, time, footprint);
    float heat = 2.0 * magnetism.r * mix(1.0, boil, 0.25 + 0.75 * magnetism.g);
    heat += 0.75 * flare() * magnetism.b * magnetism.b;
    return star_glow(heat * star_limb_darkening(facing)) * surface;
}

// Seen above the point `foot` of the limb, at `height`. Noise that changes quickly round the limb
// and slowly with height is drawn out into streamers, and sliding it down makes them flow outward.
vec3 streamers(vec3 foot, float height) {
    float rise = max(height, 0.0) / reach, flow = rise - 0.07 * time;
    vec3 sway = star_churn(foot * (0.3 + 0.16 * rise), 0.3 * time);
    vec3 root = foot + sway * 0.3 * rise / (1.0 + 2.0 * rise);
    float helmets = ease(0.25, 0.8, noise_value(root * 3.3 + 7.0));
    float rays = 0.6 * noise_value(root * 17.0 + 1.1 * flow) +
                 0.4 * noise_value(root * 53.0 - 2.3 * flow);
    float flames = volume_noise(root * 1.7 + 0.12 * sway + 0.3 * flow).x;

    float inner = exp(-rise / (0.012 + 0.075 * square(flames + 0.3 * helmets)));
    float outer = (0.2 + helmets) * (0.25 + 1.6 * rays * rays) /
                  square(1.0 + square(rise * (3.4 - 1.7 * helmets)) + 4.0 * rise);
    vec3 tint = mix(vec3(0.4, 0.1, 0.018), vec3(0.3, 0.035, 0.04), ease(0.0, 0.5, rise));
    return (vec3(0.9, 0.26, 0.03) * inner + 0.6 * tint * outer) * (1.0 + 0.6 * flare());
}

// A fringe of jets like burning grass. `pixel` is a pixel's size there.
vec4 spicules(vec3 foot, float height, float pixel) {
    vec3 root = foot + 0.5 * height * sin(foot.yzx * 47.0 + foot.zxy * 29.0 + 0.4 * time);
    float tufts = noise_value(root * 60.0 + 0.3 * time);
    float blades = mix(0.5, noise_value(root * 330.0 - 0.9 * time), ease(0.004, 0.001, pixel));
    float top = 0.004 + 0.022 * (0.25 + tufts) * blades * blades + pixel;
    float cover = ease(top, -0.2 * top, height) * ease(-0.012, 0.0, height);
    return vec4(star_glow(0.85 + 0.6 * tufts * blades) * surface, 1.0) * cover;
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float range = length(camera_eye), to_limb = sqrt(range * range - 1.0);
    vec3 toward_eye = camera_eye / range;
    vec3 sideways = normalize(dir - toward_eye * dot(dir, toward_eye) + 1e-7);
    vec3 foot = (toward_eye + sideways * to_limb) / range;
    float off_centre = acos(clamp(-dot(dir, toward_eye), -1.0, 1.0));
    float height = (off_centre - asin(1.0 / range)) * to_limb;
    float limb_pixel = camera_pixel_angle() * to_limb;

    // A ray that misses takes the limb's own point, so that the map's derivatives stay sane.
    vec2 hit = hit_sphere(camera_eye, dir, 1.0);
    vec3 normal = hit.x <= hit.y ? camera_eye + dir * hit.x : foot;
    float facing = saturate(-dot(normal, dir));
    float footprint = camera_pixel_angle() * distance(normal, camera_eye) / sqrt(facing + 0.01);

    float disc = ease(limb_pixel, -limb_pixel, height);
    vec3 glow = streamers(foot, height) * corona;
    vec3 light = mix(glow, photosphere(normal, facing, footprint), disc);
    light += glow * disc * 0.4 * exp(-14.0 * facing);
    vec4 fringe = spicules(foot, height, limb_pixel);
    // Stars are lost in the corona's glare.
    return vec4(light * (1.0 - fringe.a) + fringe.rgb, max(disc, saturate(9.0 * glow.r)));
}
