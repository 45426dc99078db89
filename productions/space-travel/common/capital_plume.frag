// An engine's exhaust: a tapering jet with shock diamonds, summed along the ray through its box.
#include "capital_space.glsl"
#include "lib/hit.glsl"
#include "lib/maths.glsl"
#include "lib/shape.glsl"

uniform float ship_settled;

in vec3 plume_point;
flat in vec3 plume_eye;

void main() {
    const int STEPS = 14;
    vec3 dir = normalize(plume_point - plume_eye);
    // The part of the ray that is both in the unit cylinder and between its ends.
    float flat_speed = max(length(dir.xy), 1e-4);
    vec3 flat_dir = vec3(dir.xy / flat_speed, 0.0);
    vec2 tube = hit_sphere(vec3(plume_point.xy, 0.0), flat_dir, 1.0) / flat_speed;
    vec2 box = hit_box(plume_point, dir, vec3(-1.0, -1.0, 0.0), vec3(1.0));
    float from = max(tube.x, box.x), stride = max(min(tube.y, box.y) - from, 0.0) / float(STEPS);

    vec2 sum = vec2(0.0); // The sheath, and the core.
    for (int i = 0; i < STEPS; i++) {
        vec3 p = plume_point + dir * (from + stride * (float(i) + 0.5));
        float left = saturate(1.0 - p.z), off_axis = length_sq(p.xy) / (0.15 + 0.85 * left);
        float diamonds = 0.65 + 2.0 * square(fract(p.z * 8.0) - 0.5);
        float core = bell(off_axis * (10.0 - 4.0 * diamonds)) * left * diamonds;
        sum += left * left * vec2(bell(off_axis) * left, core);
    }
    sum *= 2.0 * stride * length(dir * vec3(1.0, 1.0, 1.5)) * thrust() * ship_settled;
    frag_color = vec4(0.16 * DRIVE_BLUE * sum.x + vec3(0.55, 1.0, 2.0) * sum.y, 0.0);
}
