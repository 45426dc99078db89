// The planet's disc: sea, land and towns under clouds, seen through the air.
#include "planet_view.glsl"

uniform sampler2D planet_map, planet_glow;
uniform float planet_level; // Of the map.
uniform vec4 ripple; // See planet_framing in planet.h.

const float CLOUD_HEIGHT = 0.0013; // Radii.

vec4 surface_at(vec3 ground) { return textureLod(planet_map, surface_uv(ground), planet_level); }

// The ray through this pixel, in the world, as the ripple bends it.
vec3 view_ray() {
    vec2 point = screen_point(gl_FragCoord.xy), offset = point - ripple.xy;
    float radius = length(offset) + 1e-4;
    float phase = clamp(4.0 * (radius - ripple.z) / (ripple.z + 1e-3), -1.0, 1.0);
    point += offset / radius * ripple.w * 3.5 * phase * square(1.0 - phase * phase);
    return camera_basis * normalize(vec3(point, camera_focal));
}

// As air_through, but with the haze counted as gas. `rise` is the sine of the ray's elevation.
vec3 through_air(float rise, float altitude) {
    vec3 dir = vec3(sqrt(max(1.0 - rise * rise, 0.0)), rise, 0.0);
    float columns = air_columns(vec3(0.0, 1.0 + altitude, 0.0), dir, PLANET_AIR.height);
    return exp(-(PLANET_AIR.gas + PLANET_AIR.absorb + PLANET_AIR.haze) * min(columns, 2000.0));
}

vec3 ground_color(float height, float dryness) {
    const vec3 FOREST = vec3(0.014, 0.036, 0.008), DESERT = vec3(0.16, 0.12, 0.035);
    const vec3 DEEP = vec3(0.001, 0.009, 0.03), SHALLOW = vec3(0.004, 0.07, 0.085);
    vec3 land = mix(FOREST, DESERT, ease(0.35, 0.95, dryness + height));
    vec3 sea = mix(DEEP, SHALLOW, exp(min(height, 0.0) * 45.0));
    return mix(sea, land, ease(-0.004, 0.004, height));
}

// The sun on wind-roughened water: a Gaussian of slopes, after Cox and Munk (1954).
float glint(vec3 up, vec3 dir, float slope_sq) {
    vec3 between = normalize(planet_sun - dir);
    float tilt = 1.0 / max(square(dot(between, up)), 1e-3) - 1.0;
    float grazing = 1.0 - saturate(dot(between, planet_sun));
    float fresnel = 0.02 + 0.98 * grazing * square(square(grazing));
    return fresnel * exp(-tilt / slope_sq) / (4.0 * slope_sq * (0.25 - dot(up, dir)));
}

// What the map holds for a place.
struct Surface {
    float cloud;
    float height;  // Of the land. The sea is below 0.
    float dryness; // At sea, how hard the wind blows.
    float towns;
};

// The light that falls on a place.
struct Daylight {
    float day; // The sine of the sun's elevation.
    vec3 sun, sky;
};

Daylight daylight_at(vec3 up) {
    float day = dot(up, planet_sun);
    return Daylight(day, SUNLIGHT * through_air(day, CLOUD_HEIGHT),
                    vec3(0.04, 0.09, 0.22) * (square(ease(-0.25, 0.25, day)) + 0.09));
}

// The cloud that lies toward the sun from a place, by so many times the clouds' height.
float cloud_sunward(vec3 up, float day, float heights) {
    return surface_at(up + heights * CLOUD_HEIGHT * (planet_sun - up * day)).r;
}

// Land and sea in the shadows of the clouds, and at night the towns.
vec3 ground_light(Surface here, Daylight light, vec3 up, vec3 dir) {
    float day = light.day, overhead = cloud_sunward(up, day, 1.0 / max(day + 0.12, 0.25));
    vec3 sun = light.sun * (1.0 - 0.9 * ease(0.0, 0.35, overhead));
    float water = ease(0.004, -0.004, here.height);
    float shine = water * ease(0.0, 0.1, day) * glint(up, dir, 0.005 + 0.06 * here.dryness);
    float lamps = here.towns * (0.5 + 3.0 * here.towns) * ease(0.0, -0.08, day);
    return ground_color(here.height, here.dryness) * (sun * max(day, 0.0) + light.sky) +
           sun * vec3(0.36, 0.27, 0.17) * shine + vec3(1.0, 0.42, 0.11) * lamps;
}

// A cloud that thins toward the sun leans toward it. Clouds have sides as well as tops, so a
// low sun lights them more than it does the ground, and most when they are seen against it.
vec3 cloud_tops(float cloud, Daylight light, vec3 up, vec3 dir) {
    float thinning = cloud - cloud_sunward(up, light.day, 0.45);
    float lean = max(light.day + 0.07 + thinning * 1.7 * ease(-0.12, 0.05, light.day), 0.02);
    float backlit = 1.0 + 1.2 * square(square(max(dot(dir, planet_sun), 0.0)));
    return (0.35 + 0.75 * cloud) * (light.sun * backlit * lean / (1.0 + 0.7 * lean) + light.sky);
}

// The air is cleared a little away from the limb, as a photograph of the Earth usually is.
vec3 air_light(vec3 dir, float facing) {
    vec3 air = textureLod(planet_glow, glow_uv(dir, planet_sun), 0.0).rgb;
    return air * mix(vec3(1.0), vec3(0.4, 0.5, 0.68), ease(0.0, 0.3, facing));
}

void main() {
    vec3 dir = view_ray() * planet_basis;
    vec2 hit = hit_sphere(ORBIT_EYE, dir, 1.0);
    float facing = max(0.5 * (hit.y - hit.x), 0.0); // 0 at the limb.
    vec3 up = normalize(ORBIT_EYE + dir * (-ORBIT * dir.y - facing));
    vec4 map = surface_at(up);
    Surface here = Surface(map.r, map.g - 0.5, map.b, map.a);
    Daylight daylight = daylight_at(up);

    float overcast = 1.0 - exp(-11.0 * here.cloud * sqrt(here.cloud));
    vec3 light = mix(ground_light(here, daylight, up, dir),
                     cloud_tops(here.cloud, daylight, up, dir), overcast);
    light *= through_air(facing, 0.0005) * ease(0.0, 0.05, facing);
    frag_color = vec4(light + air_light(dir, facing) + high_haze(dir), 1.0);
}
