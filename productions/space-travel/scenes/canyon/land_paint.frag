// All that shading needs of a point, in one texel: its normal, its hue as rock_color takes it, and
// the square root of its tone, which is darker where the rock round it hides the sky.
#include "facets.glsl"
#include "land.glsl"

uniform sampler2D carved; // Positions about the form's foot; in w, the height in the strata.
uniform float radii[FORMS];

const int PROBES = 12;

vec3 point_at(int form, ivec2 at) { return texelFetch(carved, land_texel(form, at), 0).xyz; }

// Hue and tone: chocolate shales, a pale ledge, the great orange cliff, and a cream cap.
vec2 formation(float height) {
    vec2 paint = vec2(0.25, 0.75);
    paint = mix(paint, vec2(0.05, 0.65), ease(24.0, 27.0, height));
    paint = mix(paint, vec2(0.8, 0.9), ease(33.0, 34.0, height));
    paint = mix(paint, vec2(0.1, 0.7), ease(38.5, 40.0, height));
    paint = mix(paint, vec2(0.3, 0.9), ease(54.0, 62.0, height));
    paint = mix(paint, vec2(0.48, 0.95), ease(75.0, 104.0, height));
    paint = mix(paint, vec2(0.1, 0.6), ease(106.0, 108.0, height));
    return mix(paint, vec2(0.72, 0.9), ease(116.0, 118.0, height));
}

vec2 weathered(vec4 p, float level) {
    const vec2 SAND = vec2(0.55, 0.9);
    float height = p.w + 1.2 * (noise_value(p.xyz / 14.0) - 0.5);
    float massive = ease(56.0, 64.0, height) * ease(108.0, 98.0, height);
    float layer = bed(height / 1.7, 256.0).x - 0.5, blotch = noise_fbm(p.xyz / 11.0, 3) - 0.5;
    vec2 paint = formation(height);
    paint.x += mix(0.6, 0.3, massive) * (0.25 * layer + 0.4 * step(0.4, layer)) + 0.3 * blotch;
    paint.y *= 1.0 + mix(0.45, 0.25, massive) * layer + 0.5 * blotch;

    // Desert varnish runs down from the rims.
    float runs = noise_fbm(p.xyz / vec3(2.2, 60.0, 2.2), 2) + 0.5 * noise_value(p.xz / 19.0);
    float varnish = ease(0.74, 0.98, runs + 0.1 * ease(70.0, 105.0, height));
    paint *= 1.0 - 0.45 * varnish * mix(0.15, 1.0, massive);

    vec2 rubble = mix(formation(height + 6.0), SAND, mix(0.45, 1.0, ease(7.0, 1.0, height)));
    return mix(paint, rubble * (1.0 + 0.6 * blotch), 0.85 * ease(0.5, 0.78, level));
}

vec4 scene(vec2 pixel) {
    int form = int(pixel.y) / ROWS;
    ivec2 at = ivec2(pixel) - ivec2(0, form * ROWS);
    float stride = clamp(100.0 / (radii[form] + 12.0), 1.0, 4.0); // Columns to a row's height.
    vec4 p = texelFetch(carved, ivec2(pixel), 0);
    // Slopes are averaged with their neighbours', which smooths the steps of a slanting crack.
    ivec2 next = ivec2(stride, 0);
    vec3 up = vec3(0.0), across = vec3(0.0);
    for (int i = 0; i < 3; i++) {
        float weight = i == 1 ? 2.0 : 1.0;
        ivec2 column = at + (i - 1) * next, row = at + ivec2(0, i - 1);
        up += weight * (point_at(form, column + ivec2(0, 1)) - point_at(form, column));
        across += weight * (point_at(form, row + next) - point_at(form, row - next));
    }
    vec3 normal = normalize(cross(up, across) + vec3(0.0, 1e-6, 0.0));

    float hidden = 0.0;
    for (int i = 0; i < PROBES; i++) {
        vec2 offset = rotate(vec2(1.4 * pow(1.3, float(i)), 0.0), 2.4 * float(i));
        vec3 to = point_at(form, at + ivec2(round(offset * vec2(stride, 1.0)))) - p.xyz;
        hidden += max(dot(normal, to), 0.0) / (length(to) + 0.05);
    }
    float open = mix(0.3, 1.0, saturate(1.0 - 1.7 * hidden / float(PROBES)));
    vec2 paint = weathered(p, normal.y);
    return vec4(normal_pack(normal), paint.x, sqrt(max(0.7 * paint.y * open, 0.0)));
}
