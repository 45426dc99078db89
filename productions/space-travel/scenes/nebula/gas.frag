// Marches the glowing gas, at a small fraction of the frame's size.
#include "field.glsl"

uniform int gas_steps;

vec4 scene(vec2 pixel) {
    const float REACH = 380.0, GLOW = 0.0004;
    vec3 dir = camera_ray(pixel);
    float stride = REACH / float(gas_steps), gathered = 0.0;
    for (int i = 0; i < gas_steps; i++) {
        gathered += field_at(camera_eye + (float(i) + 0.5) * stride * dir).a;
    }
    return vec4(GLOW * gathered * stride, 0.0, 0.0, 0.0);
}
