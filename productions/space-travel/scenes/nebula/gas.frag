// The glowing gas between the pillars, and the shafts in it, at a fraction of the frame's size.
// Each channel is the light of one stretch of the ray: see GAS_STOPS.
#include "field.glsl"

uniform int gas_steps; // In each stretch.

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    vec4 starts = vec4(0.0, GAS_STOPS.xyz), stride = (GAS_STOPS - starts) / float(gas_steps);
    vec4 gathered = vec4(0.0);
    for (int i = 0; i < gas_steps; i++) {
        vec4 t = starts + (float(i) + 0.5) * stride;
        gathered += vec4(field_at(camera_eye + t.x * dir).a, field_at(camera_eye + t.y * dir).a,
                         field_at(camera_eye + t.z * dir).a, field_at(camera_eye + t.w * dir).a);
    }
    return 0.0004 * gathered * stride;
}
