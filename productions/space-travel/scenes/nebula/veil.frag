// Paints what is too fine and faint to march, on an upright plane through the field: gas streaming
// off the lit dust, and rags torn from its lee. Light as a root, and the transmittance.
#include "field.glsl"
#include "common/smoke.glsl"

// The field as seen from the front: the distance from the dust's outline, and the light behind it.
vec2 outline_at(vec2 place) {
    const vec3 SIGHT = vec3(0.25, 0.45, -1.0); // The camera looks up at it.
    vec3 p = vec3(place, VEIL_Z);
    vec4 near = field_at(p - 3.0 * SIGHT), far = field_at(p + 6.0 * SIGHT);
    return vec2(smooth_min(near.r, far.r, 5.0), far.g);
}

// They fan out from far below, and curl more as they rise.
float streamers(vec2 place, float height, vec2 curls) {
    vec2 fan = place + vec2(85.0, 190.0) + (1.5 + 0.22 * min(height, 20.0)) * curls;
    float strand = 0.55 + 0.7 * smoke(vec2(60.0 * fan.x / length(fan), 0.05 * length(fan)), 5).x;
    return exp(-height / (0.6 + 9.0 * strand * strand)) * (0.2 + abs(strand)) * exp2(2.0 * curls.y);
}

vec4 scene(vec2 pixel) {
    const float SPREAD = 4.0; // Wide enough to hide the voxels from the slope.
    vec2 place = field_point(vec3(pixel / resolution, 0.5)).xy, here = outline_at(place);
    vec2 curls = smoke(wind_space(vec3(place, 0.0)).xy / 15.0 + VEIL_Z, 8);
    vec2 toward = normalize(cluster.xy - place + vec2(0.0, 60.0));
    float upwind = ease(-0.5, 0.8, (outline_at(place + SPREAD * toward).x - here.x) / SPREAD);
    float height = max(here.x, 0.0), heat = ease(-55.0, 15.0, place.y);

    vec3 light = mix(vec3(0.6, 0.3, 0.07), vec3(0.3, 0.52, 0.58), heat) * upwind *
                 min(here.y + 0.1, 0.3 + 0.45 * heat) * streamers(place, height, curls) *
                 exp(0.5 * min(here.x, 0.0));

    float exposure = 0.35 * upwind + 0.15 * ease(-10.0, 40.0, place.y);
    float rags = 0.8 * curls.x + 0.4 - height / 17.0 - exposure;
    float strands = square(noise_fbm(0.9 * wind_space(vec3(place, 0.0)).xy + 5.0 * curls, 3));
    float depth = ease(-0.15, 0.35, rags) * exp2(min(6.0 * curls.y, 0.0)) * 4.0 * strands;
    float through = exp(-1.2 * depth * ease(-7.0, 0.0, here.x) * ease(-70.0, -30.0, place.y));
    float lining = square(ease(-0.3, 0.1, rags)) * exp(-18.0 * abs(curls.y)) * through;
    vec3 body = vec3(0.03, 0.011, 0.005) * (0.4 + 1.5 * here.y) * exp2(-3.0 * curls.y);
    light = mix(body, light, through) + vec3(0.36, 0.17, 0.05) * lining * (0.03 + here.y);
    return vec4(sqrt(light), through);
}
