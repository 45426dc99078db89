// The star, premultiplied: its surface, the spicules on its limb, and the corona beyond.
#include "common/star.glsl"
#include "flare.glsl"
#include "kit/camera.glsl"
#include "lib/hit.glsl"
#include "regions.glsl"

uniform sampler2D surface_map;
uniform float surface, corona, reach;

const float GRANULES_PER_RADIAN = 135.0;

vec3 photosphere(vec3 normal, float facing, float footprint) {
    vec3 magnetism = texture(surface_map, surface_map_uv(normal), -0.8).rgb;
    float boil = star_boil(normal, GRANULES_PER_RADIAN, 1.6 * time, footprint);
    float heat = 2.5 * magnetism.r * mix(1.0, boil, 0.2 + 0.8 * magnetism.g);
    heat += 0.9 * flare() * magnetism.b * magnetism.b;
    return star_glow(heat * star_limb_darkening(facing * sqrt(facing))) * surface;
}

// Seen above the point `foot` of the limb, at `height`. Noise that changes quickly round the limb
// and slowly with height is drawn out into streamers, and sliding it down makes them flow outward.
vec3 streamers(vec3 foot, float height) {
    float rise = max(height, 0.0) / reach, flow = rise - 0.045 * time;
    vec3 sway = star_churn(foot * 0.8 + 0.8 * flow, 0.3 * time);
    float helmets = ease(0.25, 0.8, noise_value(foot * 3.3 + 7.0));

    // Low down, tongues of flame that curl as they climb.
    vec3 curled = foot + sway * 0.5 * rise;
    vec2 tongues = volume_noise(curled * 2.9 + 0.8 * flow);
    float threads = volume_noise(curled.zxy * 9.0 + 0.3 * tongues.x + 1.4 * flow).x;
    float fuel = max(tongues.x + 0.55 * (threads - 0.5) + 0.18 * helmets, 0.0);
    float flames = exp(-rise / (0.008 + 0.115 * fuel * fuel) - 9.0 * rise * rise);
    vec3 fire = star_glow((0.48 + 0.55 * fuel) * sqrt(flames) * (1.0 + 0.25 * flare()));

    // High up, the long rays of an eclipse, which fan out from the helmets.
    vec3 root = foot + 0.22 * rise / (1.0 + rise) * sin(5.0 * foot.yzx + 3.0 * foot.zxy);
    float rays = 0.55 * noise_value(root * 15.0 + 0.8 * flow) +
                 0.3 * noise_value(root * 47.0 - 1.7 * flow) +
                 0.15 * noise_value(root * 130.0 + 3.0 * flow);
    float outer = (0.3 + helmets) * (0.25 + 2.4 * rays * rays * rays) /
                  square(1.0 + square(rise * (1.9 - helmets)) + 3.2 * rise);
    vec3 tint = mix(vec3(0.36, 0.055, 0.012), vec3(0.36, 0.08, 0.04), ease(0.0, 0.6, rise));
    return fire + tint * outer * (1.0 + 0.6 * flare());
}

// A fringe of jets like burning grass. `pixel` is a pixel's size there.
vec4 spicules(vec3 foot, float height, float pixel) {
    vec3 root = foot + 0.5 * height * sin(foot.yzx * 47.0 + foot.zxy * 29.0 + 0.4 * time);
    float tufts = noise_value(root * 60.0 + 0.3 * time);
    float blades = mix(0.5, noise_value(root * 420.0 - 0.9 * time), ease(0.004, 0.001, pixel));
    float top = 0.003 + 0.017 * (0.25 + tufts) * blades * blades + pixel;
    float cover = ease(top, -0.2 * top, height) * ease(-0.012, 0.0, height);
    return vec4(star_glow(0.9 + 0.9 * tufts * blades) * surface, 1.0) * cover;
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
    return vec4(light * (1.0 - fringe.a) + fringe.rgb, disc);
}
