// The sheet of ejecta behind the front: a net of filaments, as in the Crab.
#include "remnant_sheet.glsl"

void main() {
    vec4 lace = texture(remnant_lace, uv);
    float slant = sheet_slant(), net = lace.r * lace.r, gauze = lace.g * lace.g;
    vec3 line = mix(HYDROGEN_PINK, OXYGEN_TEAL, ease(0.46, 0.58, lace.a));
    vec3 light = line * (6.5 * net + 0.4 * gauze) + SULPHUR_GOLD * 7.0 * net * net;
    frag_color = vec4(light * sheet_glow(lace, slant - 0.17) / (0.2 + slant), 0.0);
}
