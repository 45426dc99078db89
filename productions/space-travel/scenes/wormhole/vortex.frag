// The gas that spirals into the mouth: a stack of sheets, shaped like a funnel. Premultiplied.
#include "common/strands.glsl"
#include "lib/footprint.glsl"
#include "mouth.glsl"

uniform float gas = 1.0;     // [0, 4] Light of the vortex
uniform Notes bass = "bass"; // What the vortex glows to

uniform float gathered; // From 0, none, to 1.

const int SHEETS = 3;

void main() {
    vec3 dir = camera_ray(gl_FragCoord.xy);
    float outside = ease(0.99, 1.06, off_axis(dir) / mouth_angle);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < SHEETS; i++) {
        // Sheets nearer the camera lie further out.
        float sheet = float(i), facing = max(-dir.z, 0.02);
        float range = max(camera_eye.z - 0.3 * sheet, 0.0) / facing;
        vec2 p = camera_eye.xy + range * dir.xy;
        float radius = length(p) + 0.01, inner = 1.0 + 0.25 * sheet;

        // It turns as one body. The twist, which tightens toward the mouth, stands still.
        float twist = 0.16 * log(radius) - 0.6 / radius;
        float turns = atan(p.y, p.x + 1e-9) / TAU + 0.018 * time + twist;
        vec2 place = vec2(turns, 0.9 * log(radius) - turns + 0.03 * time + 0.31 * sheet);
        float blur = range * camera_pixel_angle() / (facing * radius) * (0.3 + 1.0 / radius);
        Strands here = strands_from(texture_covering(strands_tile, strands_uv(place), blur));

        float beyond = max(radius - inner, 0.0) / mix(0.25, 0.55, gathered);
        float density = ease(inner, inner + 0.2, radius) * exp(-beyond) * ease(0.1, 0.7, range) *
                        outside * min(gas, 1.0) * gathered;
        vec3 hue = mix(GOLD, TEAL, ease(0.06, 0.36, radius - 0.8 * here.glow - gathered));
        vec3 glow = hue * 0.8 * here.glow * (1.0 - here.smoke) +
                    (hue + 0.06) * (here.hairs + here.hem);
        glow *= 0.6 + 4.0 * ease(1.5, 1.0, radius); // It heats as it falls.
        float cover = min(2.0 * density, 1.0) * (0.3 + 0.65 * here.smoke);
        sum = sum * (1.0 - cover) + vec4(glow * density, cover);
    }
    frag_color = vec4(sum.rgb * max(gas, 1.0) * (1.0 + 0.15 * note_pulse(bass, 5.0)), sum.a);
}
