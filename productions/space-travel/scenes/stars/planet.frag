// The gas giant between the layers, premultiplied: indigo and rust belts under cream zones.
#include "common/gas_giant.glsl"
#include "lib/atmosphere.glsl"

uniform vec3 disc; // Its centre and radius, in screen units.

const float RANGE = 3.2; // In its radii.
const Air AIR = Air(0.006, vec3(0.012, 0.04, 0.12), vec3(0.0), 0.004);

// From the frame, which looks along -z, to the planet, which leans and shows its north pole.
vec3 to_planet(vec3 v) {
    v.xy = rotate(v.xy, -0.36);
    v.yz = rotate(v.yz, -0.3);
    return v;
}

vec3 ramp(float tone, vec3 deep, vec3 middle, vec3 pale) {
    return mix(mix(deep, middle, ease(0.05, 0.5, tone)), pale, ease(0.42, 0.9, tone));
}

vec3 albedo(vec4 clouds, float sine) {
    float tone = clouds.x + 0.55 * (clouds.y - 0.5);
    vec3 tropics = ramp(tone, vec3(0.1, 0.025, 0.035), vec3(0.52, 0.17, 0.09), vec3(0.8, 0.72, 0.62));
    vec3 poles = ramp(tone, vec3(0.008, 0.02, 0.08), vec3(0.05, 0.2, 0.36), vec3(0.62, 0.74, 0.8));
    vec3 color = mix(tropics, poles, ease(0.3, 0.56, abs(sine) + 0.3 * (0.5 - clouds.y)));
    return mix(color, mix(vec3(0.45, 0.04, 0.02), vec3(0.95, 0.36, 0.12), clouds.y), clouds.z);
}

vec4 scene(vec2 pixel) {
    float scale = inversesqrt(RANGE * RANGE - 1.0) / disc.z;
    vec3 origin = to_planet(vec3(0.0, 0.0, RANGE));
    vec3 dir = to_planet(normalize(vec3((screen_point(pixel) - disc.xy) * scale, -1.0)));
    // As we pass, the planet wanes.
    float phase = 0.95 - 0.3 * clamp(disc.x, -3.0, 2.0);
    vec3 sun = to_planet(normalize(vec3(-sin(phase), 0.42, cos(phase))));

    GlobeHit globe = globe_hit(origin, dir, screen_pixel() * scale);
    vec2 uv = giant_map_uv(globe.normal, -0.3 + 0.2 * disc.x);
    vec4 clouds = giant_clouds(globe, uv);

    // Clouds that stand higher toward the sun shade this one.
    vec3 east = normalize(vec3(globe.normal.z, 0.0, -globe.normal.x) + 1e-6);
    vec2 sunward = vec2(dot(sun, east), dot(sun, cross(globe.normal, east)));
    vec4 rise = giant_clouds(globe, uv + 0.0008 * sunward) - clouds;
    float sun_height = dot(globe.normal, sun);
    float relief = (0.55 * rise.y + 0.3 * rise.x) * ease(-0.05, 0.15, sun_height);
    vec3 sunlight = max(sun_height - relief, 0.0) * air_through(AIR, globe.normal, sun);
    float limb = 0.55 + 0.45 * globe.facing;
    vec3 ground = albedo(clouds, globe.normal.y) * (sunlight * limb + vec3(0.004, 0.007, 0.016));

    vec3 through = vec3(1.0);
    vec3 air = air_scatter(AIR, origin, dir, sun, 3 + 3 * quality, through);
    return vec4(1.25 * (ground * globe.cover * through + air * 1.6),
                1.0 - (1.0 - globe.cover) * through.g);
}
