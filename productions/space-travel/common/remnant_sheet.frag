// A thin, glowing sheet. Face on it shows its net of filaments, as the Crab does. Where its
// wrinkles turn edge on, a ray stays in it for long and sees bright threads, as in the Veil.
#include "lib/maths.glsl"
#include "remnant_colors.glsl"

uniform sampler2D remnant_lace;
uniform float remnant_heat;

in vec2 uv;
in float facing, glow;
flat in float sheet;

void main() {
    vec4 lace = texture(remnant_lace, uv);
    float net = lace.r * lace.r, gauze = lace.g * lace.g, slant = abs(facing);

    float fold = slant + 0.7 * (lace.b - 0.5) - 0.26, blur = 0.008 + 0.7 * fwidth(fold);
    vec3 away = abs(fold - vec3(0.0, 0.09, 0.22));
    float threads = dot(vec3(0.02, 0.011, 0.006), 1.0 / (blur + away + away * away * 30.0));
    float veil = square(square(1.0 - slant));

    vec3 front = mix(OXYGEN_TEAL, SHOCK_BLUE, 0.4 * lace.a) *
                     (threads * (0.12 + 0.8 * lace.a) + 0.3 * veil + 0.3 * gauze) +
                 HYDROGEN_PINK * (0.3 * threads * (1.0 - lace.a));
    vec3 ejecta = mix(HYDROGEN_PINK, SULPHUR_GOLD, saturate(net - 0.4 * lace.a)) * net * 1.9 +
                  mix(HYDROGEN_PINK, OXYGEN_TEAL, lace.a) * (gauze + 0.06 * threads);
    vec3 cool = sheet < 0.5 ? front : ejecta;
    vec3 hot = (sheet < 0.5 ? SHOCK_BLUE : SULPHUR_GOLD) * (cool.r + cool.g + 0.1 * lace.b);
    // It fades at the very edge, where the mesh's corners would show.
    frag_color = vec4(mix(cool, hot, remnant_heat) * glow * ease(0.0, 0.22, slant), 0.0);
}
