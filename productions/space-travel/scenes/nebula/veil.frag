// Paints what is too fine and faint to march, on an upright plane through the field: gas streaming
// off the lit dust, and dark rags drifting from its feet. Light as a root, and the transmittance.
#include "field.glsl"
#include "smoke.glsl"

uniform float veil_z;

// The field as seen from the front: the distance from the dust's outline, and the light there.
vec2 outline_at(vec2 place) {
    vec2 near = field_at(vec3(place, veil_z + 7.0)).rg, far = field_at(vec3(place, veil_z - 7.0)).rg;
    return vec2(smooth_min(near.x, far.x, 8.0), far.y);
}

vec4 scene(vec2 pixel) {
    const float SPREAD = 4.0; // Wide enough to hide the voxels from the slope.
    vec2 place = field_point(vec3(pixel / resolution, 0.5)).xy;
    vec2 curls = smoke(wind_space(vec3(place, 0.0)).xy / 26.0 + veil_z, 8);
    vec2 here = outline_at(place);
    vec2 slope = vec2(outline_at(place + vec2(SPREAD, 0.0)).x, outline_at(place + vec2(0.0, SPREAD)).x);
    slope = (slope - here.x) / SPREAD;
    float height = max(here.x, 0.0);

    // The gas leaves at right angles, so each streamer keeps the pattern of its foot.
    vec2 foot = place - slope * (here.x + 5.0) + (0.4 + 0.22 * height) * curls;
    float streamers = noise_fbm(foot * 0.4, 4);
    float upwind = ease(-0.5, 0.9, dot(slope, normalize(cluster.xy - place)));
    float flow = exp(-height / (0.8 + 11.0 * streamers * streamers * exp2(2.0 * curls.y)));
    float heat = ease(-55.0, 15.0, place.y);
    vec3 light = mix(vec3(0.5, 0.26, 0.07), vec3(0.3, 0.52, 0.6), heat) * flow * upwind *
                 min(here.y, 1.0) * (0.3 + streamers);

    float rags = curls.x + 0.35 - 0.028 * height - 0.5 * ease(-60.0, 45.0, place.y) - 0.2 * upwind;
    float through = exp(-2.2 * square(max(rags, 0.0)) * 6.0 - 0.35 * ease(-0.04, 0.02, rags));
    float lining = ease(-0.03, 0.02, rags) * exp(-14.0 * max(rags, 0.0)) * ease(-0.2, 0.4, curls.y);
    light = light * through + vec3(0.3, 0.12, 0.03) * lining * here.y +
            vec3(0.016, 0.005, 0.003) * (1.0 - through) * exp2(4.0 * curls.y);
    return vec4(sqrt(light), through);
}
