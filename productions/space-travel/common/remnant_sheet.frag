// A thin, glowing sheet. Face on it shows its net of filaments, as the Crab does. Where its
// wrinkles turn edge on, a ray stays in it for long and sees bright threads, as in the Veil.
#include "lib/maths.glsl"
#include "remnant_colors.glsl"

uniform sampler2D remnant_lace;

in vec2 uv;
in float facing, glow;
flat in float sheet;

// The shock front, which shows only as arcs near its edge.
vec3 front_light(vec4 lace, float slant) {
    float fold = slant + 0.55 * (lace.b - 0.5) - 0.3, blur = 0.004 + 0.7 * fwidth(fold);
    vec3 away = abs(fold - vec3(0.0, 0.07, 0.17));
    float threads = dot(vec3(0.012, 0.005, 0.002), 1.0 / (blur + away + 40.0 * away * away));
    float veil = square(square(1.0 - slant)), arcs = square(ease(0.42, 0.75, lace.a));
    return SHOCK_BLUE * threads * 1.5 * arcs +
           mix(PULSAR_BLUE, OXYGEN_TEAL, arcs) * veil * arcs * (0.3 + 5.0 * lace.g * lace.g);
}

vec3 ejecta_light(vec4 lace, float slant) {
    float net = lace.r * lace.r, gauze = lace.g * lace.g;
    float oxygen = ease(0.5, 0.62, lace.a - 0.04);
    return (mix(HYDROGEN_PINK, OXYGEN_TEAL, oxygen) * (1.7 * net + 0.22 * gauze) +
            SULPHUR_GOLD * 2.5 * net * net) / (0.2 + slant);
}

void main() {
    vec4 lace = texture(remnant_lace, uv);
    float slant = min(abs(facing), 1.0);
    vec3 front = front_light(lace, slant);
    vec3 ejecta = ejecta_light(lace, slant);
    // It fades toward its edge, where the mesh's corners would show.
    float inside = ease(0.06, 0.3 + 0.4 * square(lace.b), slant - 0.2 * min(sheet, 1.0));
    frag_color = vec4((sheet < 0.5 ? front : ejecta) * glow * inside, 0.0);
}
