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

void main() {
    vec3 dir = view_ray() * planet_basis;
    vec2 hit = hit_sphere(ORBIT_EYE, dir, 1.0);
    float facing = max(0.5 * (hit.y - hit.x), 0.0);
    vec3 up = normalize(ORBIT_EYE + dir * (-ORBIT * dir.y - facing));

    float day = dot(up, planet_sun);
    vec3 sunward = (planet_sun - up * day) * CLOUD_HEIGHT;
    vec4 here = surface_at(up);
    float cloud = here.r, height = here.g - 0.5;
    float beside = surface_at(up + 0.45 * sunward).r;
    float over = surface_at(up + sunward / max(day + 0.12, 0.25)).r;

    vec3 sun = SUNLIGHT * through_air(day, CLOUD_HEIGHT);
    vec3 skylight = vec3(0.04, 0.09, 0.22) * (square(ease(-0.25, 0.25, day)) + 0.09);
    vec3 sun_below = sun * (1.0 - 0.9 * ease(0.0, 0.35, over));
    float water = ease(0.004, -0.004, height);
    vec3 light = ground_color(height, here.b) * (sun_below * max(day, 0.0) + skylight);
    float shine = water * ease(0.0, 0.1, day) * glint(up, dir, 0.005 + 0.06 * here.b);
    light += sun_below * vec3(0.36, 0.27, 0.17) * shine;
    light += vec3(1.0, 0.42, 0.11) * here.a * (0.5 + 3.0 * here.a) * ease(0.0, -0.08, day);

    // A cloud that thins toward the sun leans toward it. Clouds have sides as well as tops, so a
    // low sun lights them more than it does the ground, and most when they are seen against it.
    float lean = max(day + 0.07 + (cloud - beside) * 1.7 * ease(-0.12, 0.05, day), 0.02);
    float backlit = 1.0 + 1.2 * square(square(max(dot(dir, planet_sun), 0.0)));
    vec3 tops = (0.35 + 0.75 * cloud) * (sun * backlit * lean / (1.0 + 0.7 * lean) + skylight);
    light = mix(light, tops, 1.0 - exp(-11.0 * cloud * sqrt(cloud)));

    // The air is cleared a little away from the limb, as a photograph of the Earth usually is.
    vec3 air = textureLod(planet_glow, glow_uv(dir, planet_sun), 0.0).rgb;
    air *= mix(vec3(1.0), vec3(0.4, 0.5, 0.68), ease(0.0, 0.3, facing));
    light *= through_air(facing, 0.0005) * ease(0.0, 0.05, facing);
    frag_color = vec4(light + air + high_haze(dir), 1.0);
}
