// A thin, glowing sheet. Face on it shows its net of filaments, as the Crab does. Where its
// wrinkles turn edge on, a ray stays in it for long and sees bright threads, as in the Veil.
#include "lib/maths.glsl"
#include "remnant_colors.glsl"

uniform sampler2D remnant_lace;

in vec2 uv;
in float facing, glow;
flat in float sheet;

// The shock front: a clear skin, which brightens toward its edge and folds there into threads.
vec3 front_light(vec4 lace, float slant) {
    float fold = slant + 0.55 * (lace.b - 0.5) - 0.35, blur = 0.004 + 0.7 * fwidth(fold);
    vec3 away = abs(fold - vec3(0.0, 0.09, 0.22));
    float threads = dot(vec3(0.026, 0.007, 0.0015), 1.0 / (blur + away + 40.0 * away * away));
    float veil = square(square(1.0 - slant)), arcs = 0.08 + square(ease(0.36, 0.72, lace.a));
    return SHOCK_BLUE * threads * 2.0 * arcs +
           mix(PULSAR_BLUE, OXYGEN_TEAL, 0.8 * arcs) * veil * arcs * (1.6 + 40.0 * lace.g * lace.g);
}

vec3 ejecta_light(vec4 lace, float slant) {
    float net = lace.r * lace.r, gauze = lace.g * lace.g;
    float oxygen = ease(0.46, 0.58, lace.a);
    return (mix(HYDROGEN_PINK, OXYGEN_TEAL, oxygen) * (5.5 * net + 0.3 * gauze) +
            SULPHUR_GOLD * 6.0 * net * net) / (0.2 + slant);
}

void main() {
    vec4 lace = texture(remnant_lace, uv);
    float slant = min(abs(facing), 1.0);
    vec3 front = front_light(lace, slant);
    vec3 ejecta = ejecta_light(lace, slant);
    // It fades toward its edge, where the mesh's corners would show.
    float inside = ease(0.0, 0.2, slant - 0.03 - 0.65 * square(lace.b) - 0.1 * sheet);
    frag_color = vec4((sheet < 0.5 ? front : ejecta) * glow * inside, 0.0);
}
