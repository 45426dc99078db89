// What is soft, at reduced size, for the mountains and for the plain: the share of the sun that
// falls there, how much mist lies before it, and the share of the sun in the air on the way.
// The first also keeps its distance.
#include "common/clouds.glsl"
#include "ground.glsl"

uniform sampler2D land_shadows;
uniform float mist = 0.5;   // [0, 4] How thickly it lies round the mountains
uniform float shafts = 0.0; // [0, 1] How plainly mountains and clouds cast shadows in the air

layout(location = 1) out vec4 for_plain;

const float MIST_TOP = 420.0, FARTHEST = 9000.0;
const int VEILS = 8; // Of mist. They give it its shape, so every quality has as many.

// How far a point is above the mountains' shadow, roughly. The map exists only for shafts.
float over_shadow(vec3 p) {
    return shafts > 0.0 ? p.y - textureLod(land_shadows, map_uv(p.xz), 0.0).r : LAND_TOP;
}

float sunlit(vec3 point, bool needed) {
    vec3 to_sun = sun_direction();
    // Deep in a shadow there is no need to march, and a ray might run out of steps.
    float possible = ease(-1.0, -0.5, over_shadow(point) / min(30.0 + 2.0 * point.y, 170.0));
    needed = needed && possible > 0.0;
    float end = needed ? min((LAND_TOP - point.y) / max(to_sun.y, 0.01), FARTHEST) : 0.0;
    return possible * cloud_shadow(point) *
           march_shadow(March(point, to_sun, vec2(14.0, end), 0.035, 36));
}

// How much of a step about `along` counts: for the whole ray, and for its part above the plain.
vec2 legs(float along, float stride, float plain) {
    return vec2(1.0, saturate((plain - along) / stride + 0.5));
}

vec2 mist_before(vec3 dir, float reach, float plain) {
    vec2 span = (vec2(-MIST_TOP, MIST_TOP) - camera_eye.y) / (abs(dir.y) > 1e-4 ? dir.y : 1e-4);
    float from = max(min(span.x, span.y), 0.0), to = min(max(span.x, span.y), reach);
    float stride = max(to - from, 0.0) / float(VEILS);
    vec2 depth = vec2(0.0);
    for (int i = 0; i < VEILS; i++) {
        float along = to - stride * (float(i) + 0.5);
        vec3 p = unmirrored(camera_eye + dir * along) + vec3(0.3 * cloud_wind * time, 0.0, 0.0);
        vec2 noise = volume_noise(p / vec3(4100.0, 1100.0, 4100.0));
        float bank = max(0.75 * noise.x + 0.25 * noise.y - 0.4 - 0.28 * p.y / MIST_TOP, 0.0);
        depth += bank * bank * ease(300.0, 2200.0, along) * legs(along, stride, plain);
    }
    return 1.0 - exp(-0.03 * mist * stride * depth);
}

vec2 air_sunlit(vec3 dir, float reach, float plain) {
    int steps = quality == 2 ? 16 : 7;
    vec2 shaded = vec2(0.0), total = vec2(1e-6);
    for (int i = 0; i < steps && shafts > 0.0; i++) {
        float share = (float(i) + 0.5) / float(steps), along = reach * share * share;
        vec3 p = unmirrored(camera_eye + dir * along);
        float over = over_shadow(p);
        vec2 weight = legs(along, 2.0 * reach * share / float(steps), plain) * share /
                      square(1.0 + p.y / haze_height + 2e-4 * along);
        shaded += weight * (1.0 - ease(-40.0, 40.0, over) * (0.35 + 0.65 * cloud_shadow(p)));
        total += weight;
    }
    return 1.0 - shafts * shaded / total;
}

void main() {
    vec3 dir = camera_ray(gl_FragCoord.xy);
    float t = distance_at(gl_FragCoord.xy / resolution), plain = plain_distance(dir);
    float reach = min(t, FARTHEST);
    vec3 point = camera_eye + dir * min(t, LAND_REACH);
    point.y = max(ground_at(point.xz).x, 0.0) + 2.0 + 1e-3 * reach;
    vec2 misty = mist_before(dir, reach, plain), air = air_sunlit(dir, reach, plain);
    float on_land = sunlit(point, t < MARCH_MISS);
    frag_color = vec4(on_land, misty.x, air.x, min(t, LAND_REACH));
    point = camera_eye + dir * min(plain, LAND_REACH);
    float on_plain = sunlit(point, plain < min(t, LAND_REACH));
    for_plain = vec4(plain < t ? on_plain : on_land, misty.y, air.y, 0.0);
}
