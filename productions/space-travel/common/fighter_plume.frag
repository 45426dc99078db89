// An engine's plume: a tapering jet with shock diamonds, summed along the ray through its bound.
#include "fighter_shape.glsl"
#include "kit/surface.glsl"
#include "lib/maths.glsl"
#include "lib/shape.glsl"

uniform vec3 eye_in_model;
uniform float thrust;

const float PLUME_RADIUS = 0.29;
const int PLUME_STEPS = 14;

// `p` is from the nozzle, with z running aft.
vec3 plume_light(vec3 p, float reach) {
    float along = saturate(p.z / reach), left = 1.0 - along;
    float off_axis_sq = length_sq(p.xy) / square(PLUME_RADIUS * (0.35 + 0.65 * left));
    float diamond = abs(fract(p.z * 2.4) - 0.5) * 2.0;
    vec3 sheath = mix(vec3(0.25, 0.12, 1.0), FIGHTER_FLAME, left) * bell(off_axis_sq);
    vec3 core = vec3(0.6, 0.85, 1.0) * bell(off_axis_sq * (3.0 + 9.0 * diamond));
    return (2.2 * sheath + 9.0 * core * left * (1.0 - 0.7 * diamond)) * left * left;
}

void main() {
    vec3 flip = vec3(sign(model_position.x), 1.0, -1.0);
    vec3 dir = normalize(model_position - eye_in_model) * flip;
    vec3 origin = model_position * flip - FIGHTER_NOZZLE * vec3(1.0, 1.0, -1.0);
    float reach = clamp(0.6 + 1.6 * thrust, 0.6, 4.0);

    // The stretch of the ray that is within both the jet's radius and its length.
    float sideways = max(length_sq(dir.xy), 1e-6), nearest = -dot(origin.xy, dir.xy) / sideways;
    float room = square(PLUME_RADIUS) - length_sq(origin.xy + nearest * dir.xy);
    float half_chord = sqrt(max(room, 0.0) / sideways);
    vec2 ends = (vec2(0.0, reach) - origin.z) / (abs(dir.z) < 1e-4 ? 1e-4 : dir.z);
    float from = max(nearest - half_chord, min(ends.x, ends.y));
    float span = max(min(nearest + half_chord, max(ends.x, ends.y)) - from, 0.0);

    vec3 light = vec3(0.0);
    float stride = span / float(PLUME_STEPS);
    for (int i = 0; i < PLUME_STEPS && span > 0.0; i++)
        light += plume_light(origin + dir * (from + stride * (float(i) + 0.5)), reach);
    float aft = origin.z + dir.z * (from + 0.5 * span);
    float flicker = 1.0 + 0.15 * sin(7.0 * aft - 47.0 * time) * sin(3.1 * aft - 29.0 * time);
    frag_color = vec4(light * flicker * stride * (0.2 + 0.8 * thrust), 0.0);
}
