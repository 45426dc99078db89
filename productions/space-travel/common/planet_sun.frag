// The sun: its disc and aureole, which ships hide; shafts through the thin air of a low orbit; and
// what the lens adds over everything, a glare, fine spikes and a level streak.
#include "lib/noise.glsl"
#include "planet.glsl"

uniform vec2 sun_point;
uniform sampler2D shafts, cover;

flat in vec4 sun_light;

const vec3 GOLD = vec3(1.0, 0.52, 0.18), STEEL = vec3(0.22, 0.42, 1.0);

void main() {
    vec2 offset = screen_point(gl_FragCoord.xy) - sun_point;
    float radius = length(offset) + 1e-5;
    vec2 bearing = offset / radius;
    float spikes = square(noise_value(bearing * 23.0 + 40.0) * noise_value(bearing * 5.0 + 9.0));

    float within = ease(1.0, 0.6, radius); // Nothing but the streak leaves the square.
    vec2 in_square = screen_uv(sun_point + clamp(offset, -1.0, 1.0));
    float clear = 1.0 - textureLod(shafts, in_square, 0.0).r;
    vec3 aureole = GOLD * 0.55 * exp(-7.0 * radius) + vec3(1.1, 0.95, 0.75) * exp(-20.0 * radius);
    float uncovered = 1.0 - texelFetch(cover, ivec2(gl_FragCoord.xy), 0).r;
    float shaft = clear * clear * (0.35 + 0.75 * clear * clear + 0.6 * spikes);
    vec3 light = uncovered * 30.0 * ease(0.034, 0.022, radius) +
                 within * aureole * mix(0.3 * shaft, 0.22 + shaft, uncovered);

    float glare = (0.0004 + 0.003 * spikes) * exp(-3.0 * radius) / (radius * radius + 0.0005);
    vec2 blades = offset * mat2(0.87, 0.5, -0.5, 0.87);
    float star = exp(-330.0 * min(abs(blades.x), abs(blades.y)) - 11.0 * radius);
    float streak = exp(-abs(offset.y) * 170.0 - abs(offset.x) * 2.6);
    vec3 lens = within * (glare + 2.5 * star) * mix(GOLD, vec3(1.0), 0.25) + 0.6 * streak * STEEL;
    light += sun_light.a * lens;
    frag_color = vec4(sun_light.rgb * light, 0.0);
}
