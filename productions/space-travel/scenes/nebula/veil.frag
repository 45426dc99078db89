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

// A point of the plane, against the dust's outline.
struct Site {
    vec2 place;
    float outside; // Its distance from the outline: negative within.
    float lit;     // The light behind it.
    float upwind;  // 1 where the outline faces the cluster.
    vec2 curls;    // Turbulence, near 0.
};

Site site_at(vec2 place) {
    const float SPREAD = 4.0; // Wide enough to hide the voxels from the slope.
    vec2 here = outline_at(place), toward = normalize(cluster.xy - place + vec2(0.0, 60.0));
    float slope = (outline_at(place + SPREAD * toward).x - here.x) / SPREAD;
    vec2 curls = smoke(wind_space(vec3(place, 0.0)).xy / 15.0 + VEIL_Z, 8);
    return Site(place, here.x, here.y, ease(-0.5, 0.8, slope), curls);
}

// From amber low down to teal near the cluster.
vec3 streaming_gas(Site s) {
    float heat = ease(-55.0, 15.0, s.place.y);
    vec3 hue = mix(vec3(0.6, 0.3, 0.07), vec3(0.3, 0.52, 0.58), heat);
    return hue * s.upwind * min(s.lit + 0.1, 0.3 + 0.45 * heat) *
           streamers(s.place, max(s.outside, 0.0), s.curls) * exp(0.5 * min(s.outside, 0.0));
}

// Above 0 in a rag. They last only near the dust, and where it shelters them.
float rags_at(Site s) {
    float exposure = 0.35 * s.upwind + 0.15 * ease(-10.0, 40.0, s.place.y);
    return 0.8 * s.curls.x + 0.4 - max(s.outside, 0.0) / 17.0 - exposure;
}

float through_rags(Site s, float rags) {
    float strands = square(noise_fbm(0.9 * wind_space(vec3(s.place, 0.0)).xy + 5.0 * s.curls, 3));
    float depth = ease(-0.15, 0.35, rags) * exp2(min(6.0 * s.curls.y, 0.0)) * 4.0 * strands;
    return exp(-1.2 * depth * ease(-7.0, 0.0, s.outside) * ease(-70.0, -30.0, s.place.y));
}

vec4 scene(vec2 pixel) {
    Site s = site_at(field_point(vec3(pixel / resolution, 0.5)).xy);
    float rags = rags_at(s), through = through_rags(s, rags);
    // A rag is dim brown, with a bright lining where it is thin.
    vec3 body = vec3(0.03, 0.011, 0.005) * (0.4 + 1.5 * s.lit) * exp2(-3.0 * s.curls.y);
    float lining = square(ease(-0.3, 0.1, rags)) * exp(-18.0 * abs(s.curls.y)) * through;
    vec3 light =
        mix(body, streaming_gas(s), through) + vec3(0.36, 0.17, 0.05) * lining * (0.03 + s.lit);
    return vec4(sqrt(light), through);
}
