// The gas that spirals into the mouth: a stack of sheets, shaped like a funnel. Premultiplied.
#include "common/plasma.glsl"
#include "kit/camera.glsl"

uniform float gas;
uniform float mouth_angle;
uniform float vortex; // How far it has gathered.
uniform Notes bass = "bass"; // What the vortex glows to

const int SHEETS = 4;
const vec3 GOLD = vec3(1.0, 0.5, 0.16), TEAL = vec3(0.03, 0.42, 0.62), ICE = vec3(0.6, 0.85, 1.0);

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float rim = acos(clamp(dot(dir, -normalize(camera_eye)), -1.0, 1.0)) / mouth_angle;
    vec3 light = vec3(0.0);
    float cover = 0.0;
    for (int i = 0; i < SHEETS; i++) {
        // Sheets nearer the camera lie further out.
        float sheet = float(i), t = (0.22 * sheet - camera_eye.z) / min(dir.z, -0.02);
        vec2 p = camera_eye.xy + t * dir.xy;
        float radius = length(p) + 1e-3, inner = 0.95 + 0.13 * sheet;

        // It turns as one body. The twist, which tightens toward the mouth, stands still.
        float turns = turns_of(p) + 0.05 * time, wound = 0.5 * log(radius) - 0.45 / radius;
        vec3 gas_here = plasma(vec3(turns + wound, 0.2 * log(radius) + 0.03 * time, 0.27 * sheet),
                               0.5 * t * camera_pixel_angle() / (radius * radius));
        float reach = mix(0.45, 0.95, vortex);
        float density = ease(inner, inner + 0.25, radius) * exp(-max(radius - inner, 0.0) / reach) *
                        ease(0.1, 0.7, t);
        vec3 hue = mix(GOLD, TEAL, ease(1.1, 2.3, radius + 1.6 * (gas_here.z - 0.5)));
        light += density * (hue * gas_here.x * 1.6 + mix(hue, ICE, 0.25) * gas_here.y * 2.2);
        cover += density * gas_here.x;
    }
    float amount = gas * (0.25 + 0.75 * vortex) * mix(0.12, 1.0, ease(0.85, 1.05, rim));
    return vec4(light * (1.0 + 0.25 * note_pulse(bass, 5.0)), 1.0 - exp(-cover)) * min(amount, 1.0) *
           vec4(vec3(max(amount, 1.0)), 1.0);
}
