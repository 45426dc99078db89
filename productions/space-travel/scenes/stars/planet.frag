// The gas giant between the layers, premultiplied: rust belts and cream zones between indigo poles,
// and a small moon whose shadow crosses them.
#include "common/gas_giant.glsl"
#include "lib/atmosphere.glsl"
#include "lib/noise.glsl"

uniform vec3 disc; // Its centre and radius, in screen units.

const float RANGE = 4.0;         // From the camera, in its radii.
const float MOON_RADIUS = 0.028; // Likewise.
const Air AIR = Air(0.0032, vec3(0.005, 0.016, 0.055), vec3(0.0), 0.002);

// From the frame, which looks along -z, to the planet, which leans and shows its north pole.
vec3 to_planet(vec3 v) {
    v.xy = rotate(v.xy, -0.36);
    v.yz = rotate(v.yz, -0.16);
    return v;
}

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

// The cloud tops in sunlight. Those that stand higher toward the sun shade their neighbours.
vec3 cloud_light(GlobeHit globe, vec3 sun, float moon_shadow) {
    vec2 uv = giant_map_uv(globe.normal, -0.25 + 0.2 * disc.x);
    vec4 clouds = giant_clouds(globe, uv);
    vec3 east = normalize(vec3(globe.normal.z, 0.0, -globe.normal.x) + 1e-6);
    vec2 sunward = vec2(dot(sun, east), dot(sun, cross(globe.normal, east)));
    vec4 rise = giant_clouds(globe, uv + 0.0007 * sunward) - clouds;

    float sun_height = dot(globe.normal, sun);
    float relief = (0.4 * rise.y + 0.4 * rise.x) * ease(-0.05, 0.15, sun_height);
    float lit = max(sun_height - relief, 0.0), limb = 0.45 + 0.55 * globe.facing;
    vec3 sunlight = lit * sqrt(lit + 0.1) * moon_shadow * air_through(AIR, globe.normal, sun);
    return cloud_albedo(clouds, globe.normal.y) * (sunlight * limb + vec3(0.004, 0.008, 0.02));
}

// Frost with darker plains, and on its night side the planet's light.
vec3 moon_light(vec3 normal, vec3 sun, vec3 place) {
    float frost = ease(0.3, 0.65, noise_fbm(3.0 * normal, 3));
    float planetshine = 0.05 * saturate(0.4 - dot(normal, normalize(place)));
    return mix(vec3(0.3, 0.24, 0.2), vec3(0.75, 0.76, 0.78), frost) *
           (max(dot(normal, sun), 0.0) + planetshine * vec3(1.0, 0.7, 0.5));
}

vec4 scene(vec2 pixel) {
    float scale = inversesqrt(RANGE * RANGE - 1.0) / disc.z;
    vec3 origin = to_planet(vec3(0.0, 0.0, RANGE));
    vec3 dir = to_planet(normalize(vec3((screen_point(pixel) - disc.xy) * scale, -1.0)));
    // As we pass, the planet wanes and the nearer moon overtakes it.
    float passing = clamp(disc.x, -3.0, 2.0), phase = 1.28 - 0.45 * passing;
    vec3 sun = to_planet(normalize(vec3(-sin(phase), 0.4, cos(phase))));
    vec3 moon_place = to_planet(vec3(0.12 * max(passing, -1.4) - 0.64, 0.46, 0.98));

    GlobeHit globe = globe_hit(origin, dir, screen_pixel() * scale);
    float off_shadow = length(cross(moon_place - globe.normal, sun)) / MOON_RADIUS;
    vec3 clouds = cloud_light(globe, sun, ease(0.7, 1.2, off_shadow)) * globe.cover;
    vec3 through = vec3(1.0);
    vec3 air = air_scatter(AIR, origin, dir, sun, 4 + 3 * quality, through);
    // The rim is made more of than the haze on the disc, which would only dull the clouds.
    air *= mix(4.0, 0.5, ease(0.0, 0.45, globe.facing));
    // A ray that just clears the limb sees twice the air of one that just lands: hide the step.
    if (globe.altitude > 0.0) air *= mix(0.62, 1.0, saturate(0.6 * globe.altitude / globe.pixel));
    vec4 planet = vec4(1.4 * clouds * through + air, 1.0 - (1.0 - globe.cover) * through.g);

    GlobeHit moon = globe_hit((origin - moon_place) / MOON_RADIUS, dir, screen_pixel() * scale);
    return mix(planet, vec4(moon_light(moon.normal, sun, moon_place), 1.0), moon.cover);
}
