// Each point's normal, and in alpha how much of the sky the rock round it leaves open.
#include "land.glsl"
#include "lib/maths.glsl"

uniform float radii[FORMS];

const int PROBES = 20;

vec4 scene(vec2 pixel) {
    int form = int(pixel.y) / ROWS;
    ivec2 at = ivec2(pixel) - ivec2(0, form * ROWS);
    float stride = clamp(100.0 / (radii[form] + 12.0), 1.0, 4.0); // Columns to a row's height.
    ivec2 across = ivec2(stride, 0), up = ivec2(0, 1);
    vec3 p = land_point(form, at).xyz;
    vec3 normal = cross(land_point(form, at + up).xyz - land_point(form, at - up).xyz,
                        land_point(form, at + across).xyz - land_point(form, at - across).xyz);
    normal = normalize(normal + vec3(0.0, 1e-6, 0.0));

    float hidden = 0.0;
    for (int i = 0; i < PROBES; i++) {
        vec2 offset = rotate(vec2(1.6 * pow(1.18, float(i)), 0.0), 2.4 * float(i));
        vec3 to = land_point(form, at + ivec2(round(offset * vec2(stride, 1.0)))).xyz - p;
        hidden += max(dot(normal, to), 0.0) / (length(to) + 0.05);
    }
    return vec4(0.5 + 0.5 * normal, square(saturate(1.0 - 1.7 * hidden / float(PROBES))));
}
