// Colours the blurred glare. Cracks and fire cast rays of their own; later the light behind the
// fingers falls between them. The glow of the flash is added here too.
#include "blast.glsl"
#include "lib/noise.glsl"

uniform sampler2D glare, front_layer;

vec4 scene(vec2 pixel) {
    vec4 blurred = texelFetch(glare, ivec2(pixel), 0);
    float cover = textureLod(front_layer, pixel / resolution, 0.0).a;
    vec3 cracks = mix(vec3(4.0), vec3(2.2, 4.0, 9.0), ease(0.0, 0.3, collapse));
    vec3 gain = age < 0.0 ? square(ease(-6.0, -1.0, age)) * cracks : heat * vec3(0.5, 1.3, 2.2);

    vec3 backlight = 0.006 * length(beam) * PULSAR_BLUE +
                     0.5 * impact * impact * (SHOCK_BLUE + PULSAR_BLUE) +
                     0.4 * heat * (1.0 - heat) * PULSAR_BLUE;
    vec2 p = screen_point(pixel) - project(vec3(0.0)).xy;
    float r = length(p) + 1e-4, combed = noise_value(11.0 * p / r + 0.4 * age);
    backlight *= mix(0.7, 0.15 + 1.5 * combed * combed, ease(0.0, 0.3, r)) / (0.2 + 4.0 * r * r);
    vec3 rays = blurred.rgb * gain * (1.0 - 0.94 * cover) + backlight * square(square(blurred.a));
    return vec4(rays + SHOCK_BLUE * flash * (0.05 + 0.012 * flash) / (r * r + 0.015), 0.0);
}
