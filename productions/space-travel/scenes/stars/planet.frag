// The gas giant between the layers, premultiplied: rust belts and cream zones between indigo poles,
// crossed by the shadow of its moon.
#include "common/gas_giant.glsl"
#include "lib/volume.glsl"
#include "view.glsl"

uniform Notes thunder = "snare"; // What lightning strikes to

vec3 ramp(float tone, vec3 deep, vec3 middle, vec3 pale) {
    return mix(mix(deep, middle, ease(0.0, 0.5, tone)), pale, ease(0.35, 1.05, tone));
}

vec3 cloud_albedo(vec4 clouds, float sine) {
    float tone = clouds.x + 0.6 * (clouds.y - 0.5);
    vec3 warm = ramp(tone, vec3(0.05, 0.018, 0.02), vec3(0.34, 0.15, 0.08), vec3(0.8, 0.7, 0.56));
    vec3 cold = ramp(tone, vec3(0.01, 0.02, 0.05), vec3(0.06, 0.13, 0.22), vec3(0.66, 0.7, 0.72));
    vec3 storm = ramp(tone, vec3(0.16, 0.015, 0.01), vec3(0.5, 0.1, 0.025), vec3(0.9, 0.45, 0.2));
    vec3 color = mix(warm, cold, ease(0.36, 0.68, abs(sine) + 0.3 * (0.5 - clouds.y)));
    return mix(color, storm, clouds.z);
}

// The planet turns, and its belts slide past one another.
vec2 cloud_place(vec3 normal) {
    float turned = clamp(passed, -3.0, 3.0);
    vec2 uv = giant_map_uv(normal, -0.2 + 0.2 * turned);
    return uv + vec2(0.011 * turned * cos(50.0 * (uv.y - 0.568)), 0.0);
}

// Gold, then rose, then violet as the sun sets.
vec3 daylight(float sun_height) {
    float day = 0.035 * log(1.0 + exp(sun_height / 0.035));
    return day * sqrt(day + 0.25) * exp(-vec3(0.0, 0.055, 0.13) / (day + 0.05)) +
           vec3(0.022, 0.012, 0.04) * exp(-square((sun_height - 0.02) / 0.08));
}

// The heat of the depths shows at night, wherever the clouds are thin.
vec3 embers(vec4 clouds, float wisps, float facing) {
    float open = facing / (1.0 + exp(3.8 * (0.7 * clouds.x + clouds.y + 0.35 * wisps - 0.5)));
    return vec3(0.26, 0.032, 0.02) * open * open + vec3(2.0, 0.62, 0.08) * pow(open, 6.0);
}

// The cloud tops in sunlight. Those that stand higher toward the sun shade their neighbours.
vec3 cloud_light(GlobeHit globe, vec3 dir, vec3 sun, float moon_shadow) {
    const float FINER = 4.0;
    vec2 uv = cloud_place(globe.normal);
    vec4 clouds = giant_clouds(globe, uv);
    vec3 east = normalize(vec3(globe.normal.z, 0.0, -globe.normal.x) + 1e-6);
    vec2 sunward = vec2(dot(sun, east), dot(sun, cross(globe.normal, east)));
    vec4 rise = giant_clouds(globe, uv + 0.0011 * sunward) - clouds;

    // The map again, smaller and dragged along by the clouds, gives them their finest wisps.
    globe.pixel *= 1.5 * FINER;
    vec2 dragged = vec2(FINER * uv.x, fract(FINER * uv.y)) + 0.02 * clouds.xy;
    float wisps = giant_clouds(globe, dragged).y - 0.5;
    clouds.y += 0.45 * wisps;

    float sun_height = dot(globe.normal, sun);
    float relief = (0.45 * rise.y + 0.45 * rise.x) * ease(-0.12, 0.1, sun_height);
    vec3 sunlight = daylight(sun_height - relief) * moon_shadow * (0.45 + 0.55 * globe.facing) *
                    (0.75 + 0.6 * henyey_greenstein(dot(dir, sun), 0.4));
    // The moon's light falls on the highest clouds of one flank.
    vec3 moonlight = vec3(0.035, 0.065, 0.13) * square(saturate(0.3 - globe.normal.x)) * clouds.y;
    vec3 lightning = giant_lightning(globe, thunder, vec2(0.45, 0.0), clouds.y);
    vec3 night = moonlight + vec3(0.007, 0.012, 0.03);
    float kindled = ease(-0.75, -0.1, passed) * ease(0.9, 0.2, abs(globe.normal.y + 0.05));
    vec3 inner_light = lightning + kindled * embers(clouds, wisps, globe.facing);
    return cloud_albedo(clouds, globe.normal.y) * (sunlight + night) +
           inner_light * ease(0.05, -0.3, sun_height);
}

// A layer of the air seen edge on, never thinner than a pixel.
float stratum(GlobeHit globe, float altitude, float depth) {
    float seen = max(depth, 0.8 * globe.pixel);
    return exp(-square((globe.altitude - altitude) / seen)) * depth / seen;
}

// Backlit air is red at the bottom, gold above that and blue at the top. It swells beside the sun.
vec3 dawn(GlobeHit globe, vec2 point) {
    float away = distance(point, sun_place()) / disc.z;
    float near = ease(-0.1, DAWN + 0.1, passed) / (1.0 + square(away / 0.22));
    float all_round = ease(-0.2, DAWN, passed) * exp(-1.6 * away);
    float swell = 0.4 + 1.1 * all_round + 0.7 * near;
    return vec3(1.0, 0.13, 0.015) * (1.3 * near + 0.8 * all_round) *
               stratum(globe, 0.0018 * swell, 0.0016 * swell) +
           vec3(1.0, 0.6, 0.2) * (2.6 * near + 0.9 * all_round) *
               stratum(globe, 0.0045 * swell, 0.0022 * swell) +
           vec3(0.08, 0.38, 1.0) * (0.3 * near + 0.55 * all_round) *
               stratum(globe, 0.009 * swell, 0.008 * swell) *
               ease(0.002 - globe.pixel, 0.009 + globe.pixel, globe.altitude / swell);
}

// The rim: thicker and whiter toward the sun, and a hairline at night.
vec3 haze(GlobeHit globe, vec3 sun) {
    float sun_height = dot(globe.normal, sun), height = max(0.004, globe.pixel);
    float above = exp(-max(globe.altitude, 0.0) / height);
    float edge = exp(-abs(globe.altitude) / height) * 0.004 / height;
    vec3 day = mix(vec3(0.02, 0.17, 0.7), vec3(0.2, 0.46, 0.9), square(saturate(sun_height)));
    day *= ease(-0.15, 0.55, sun_height) * above * exp(-6.5 * globe.facing);
    return day + vec3(0.002, 0.014, 0.04) * edge;
}

vec4 scene(vec2 pixel) {
    vec2 point = screen_point(pixel);
    vec3 origin = view_origin(), dir = view_ray(point), sun = view_sun();
    GlobeHit globe = globe_hit(origin, dir, screen_pixel() * view_scale());
    float off_shadow = length(cross(to_planet(moon_place()) - globe.normal, sun)) / MOON_RADIUS;
    vec3 clouds = cloud_light(globe, dir, sun, mix(0.04, 1.0, ease(0.55, 1.1, off_shadow)));
    vec3 air = haze(globe, sun) + dawn(globe, point);
    return vec4(1.15 * clouds * globe.cover + air, globe.cover);
}
