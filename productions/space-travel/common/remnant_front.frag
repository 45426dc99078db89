// The shock front: a clear skin. Where its wrinkles turn edge on, a ray stays in it for long and
// sees bright threads, as in the Veil.
#include "remnant_sheet.glsl"

void main() {
    vec4 lace = texture(remnant_lace, uv);
    float slant = sheet_slant();
    float fold = slant + 0.55 * (lace.b - 0.5) - 0.35, blur = 0.004 + 0.7 * fwidth(fold);
    vec3 away = abs(fold - vec3(0.0, 0.09, 0.22));
    float threads = dot(vec3(0.026, 0.007, 0.0015), 1.0 / (blur + away + 40.0 * away * away));
    float veil = square(square(1.0 - slant)), arcs = 0.08 + square(ease(0.36, 0.72, lace.a));
    veil *= ease(0.0, 0.3, slant - 1.2 * (lace.b - 0.3)); // Torn, so that no rim outlines it.
    vec3 light = SHOCK_BLUE * threads * 2.0 +
                 mix(PULSAR_BLUE, OXYGEN_TEAL, 0.8 * arcs) * veil * (0.1 + 45.0 * square(lace.g));
    frag_color = vec4(light * arcs * sheet_glow(lace, slant), 0.0);
}
