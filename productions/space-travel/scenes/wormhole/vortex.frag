// The gas that spirals into the mouth: a stack of sheets, shaped like a funnel. Premultiplied.
#include "common/strands.glsl"
#include "lib/footprint.glsl"
#include "mouth.glsl"

uniform float gas = 1.0;     // [0, 4] Light of the vortex
uniform Notes bass = "bass"; // What the vortex glows to

uniform float gathered; // From 0, none, to 1.

const int SHEETS = 3;

// It turns as one body. The twist, which tightens toward the mouth, stands still.
vec2 spiral_place(vec2 p, float radius, float sheet) {
    float twist = 0.16 * log(radius) - 0.6 / radius;
    float turns = atan(p.y, p.x + 1e-9) / TAU + 0.018 * time + twist;
    return vec2(turns, 0.9 * log(radius) - turns + 0.03 * time + 0.31 * sheet);
}

// From teal to gold, and brighter, as it falls.
vec3 glow_of(Strands here, float radius) {
    vec3 hue = mix(GOLD, TEAL, ease(0.06, 0.36, radius - 0.8 * here.glow - gathered));
    vec3 glow = hue * 0.8 * here.glow * (1.0 - here.smoke) + (hue + 0.06) * (here.hairs + here.hem);
    return glow * (0.6 + 4.0 * ease(1.5, 1.0, radius));
}

// A sheet is a ring with a sharp inner edge. Those nearer the camera lie further out.
float ring_density(float radius, float sheet) {
    float inner = 1.0 + 0.25 * sheet, beyond = max(radius - inner, 0.0) / mix(0.25, 0.55, gathered);
    return ease(inner, inner + 0.2, radius) * exp(-beyond);
}

// Premultiplied.
vec4 sheet_along(vec3 dir, float sheet, float presence) {
    float facing = max(-dir.z, 0.02), range = max(camera_eye.z - 0.3 * sheet, 0.0) / facing;
    vec2 p = camera_eye.xy + range * dir.xy;
    float radius = length(p) + 0.01;
    float blur = range * camera_pixel_angle() / (facing * radius) * (0.3 + 1.0 / radius);
    vec2 uv = strands_uv(spiral_place(p, radius, sheet));
    Strands here = strands_from(texture_covering(strands_tile, uv, blur));

    float density = ring_density(radius, sheet) * ease(0.1, 0.7, range) * presence;
    float cover = min(2.0 * density, 1.0) * (0.3 + 0.65 * here.smoke);
    return vec4(glow_of(here, radius) * density, cover);
}

void main() {
    vec3 dir = camera_ray(gl_FragCoord.xy);
    float outside_mouth = ease(0.99, 1.06, off_axis(dir) / mouth_angle);
    float presence = outside_mouth * min(gas, 1.0) * gathered;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < SHEETS; i++) {
        vec4 sheet = sheet_along(dir, float(i), presence);
        sum = sum * (1.0 - sheet.a) + sheet;
    }
    frag_color = vec4(sum.rgb * max(gas, 1.0) * (1.0 + 0.15 * note_pulse(bass, 5.0)), sum.a);
}
