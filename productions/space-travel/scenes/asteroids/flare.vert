// The lens flare, a quad for each part: a starburst, a streak, and then ghosts along the line from
// the sun through the middle of the frame. All fade as the sun is hidden.
#include "kit/quad.glsl"
#include "sun.glsl"

uniform sampler2D sun_visibility;
uniform float flare = 1.0;     // [0, 4] Strength of the lens flare
uniform Notes glint = "snare"; // What makes its streak glint

out vec2 flare_corner;
flat out vec3 flare_color;
flat out int flare_part;

// Each part's place, as a multiple of the sun's, and its half size.
const vec3 PLACES[9] = vec3[](vec3(1.0, 0.42, 0.42), vec3(1.0, 1.7, 0.03), vec3(0.55, 0.04, 0.04),
                              vec3(0.3, 0.085, 0.085), vec3(-0.22, 0.03, 0.03),
                              vec3(-0.5, 0.13, 0.13), vec3(-0.62, 0.06, 0.06),
                              vec3(-1.05, 0.24, 0.24), vec3(-1.45, 0.1, 0.1));
const vec3 COLORS[9] = vec3[](vec3(0.55, 0.28, 0.12), vec3(0.9, 0.6, 0.4), vec3(0.06, 0.035, 0.01),
                              vec3(0.012, 0.02, 0.008), vec3(0.02, 0.06, 0.07),
                              vec3(0.004, 0.014, 0.022), vec3(0.035, 0.016, 0.005),
                              vec3(0.003, 0.009, 0.016), vec3(0.018, 0.007, 0.012));

void main() {
    flare_part = int(quad_index());
    float strength = flare * texelFetch(sun_visibility, ivec2(0), 0).r;
    float accent = flare_part == 1 ? 1.0 + 1.2 * note_pulse(glint, 8.0) : 1.0;
    flare_color = COLORS[flare_part] * strength * accent;
    flare_corner = quad_corner();
    vec3 place = PLACES[flare_part];
    gl_Position = strength > 0.0 ? quad_position(place.x * sun_point() + place.yz * flare_corner)
                                 : QUAD_HIDDEN;
}
