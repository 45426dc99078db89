// The rock's colour, as its square root, and in alpha how much of it lies under rubble and sand.
#include "facets.glsl"
#include "land.glsl"
#include "light.glsl"

uniform sampler2D land_normals;

// Chocolate shales, a pale ledge, the great orange cliff, and a cream cap.
vec3 formation(float height) {
    vec3 color = vec3(0.34, 0.11, 0.065);
    color = mix(color, vec3(0.27, 0.085, 0.07), ease(24.0, 27.0, height));
    color = mix(color, vec3(0.56, 0.33, 0.21), ease(33.0, 35.0, height));
    color = mix(color, vec3(0.3, 0.085, 0.055), ease(38.5, 41.0, height));
    color = mix(color, vec3(0.5, 0.17, 0.075), ease(54.0, 62.0, height));
    color = mix(color, vec3(0.56, 0.24, 0.11), ease(80.0, 104.0, height));
    color = mix(color, vec3(0.27, 0.09, 0.06), ease(105.0, 109.0, height));
    return mix(color, vec3(0.55, 0.34, 0.21), ease(116.0, 119.0, height));
}

vec4 scene(vec2 pixel) {
    vec4 p = texelFetch(land_points, ivec2(pixel), 0);
    float level = 2.0 * texelFetch(land_normals, ivec2(pixel), 0).y - 1.0;
    float height = p.w + 1.6 * (noise_fbm(p.xyz / 14.0, 2) - 0.5);
    float massive = ease(56.0, 64.0, height) * ease(108.0, 98.0, height);

    float layer = bed(height / 1.7, 256.0).x;
    vec3 color = formation(height) * (1.0 + mix(0.9, 0.3, massive) * (layer - 0.5));
    color = mix(color, vec3(0.62, 0.45, 0.33), step(0.9, layer) * mix(0.6, 0.15, massive));
    color *= 0.65 + 0.7 * noise_fbm(p.xyz / vec3(11.0, 20.0, 11.0), 3);

    // Desert varnish runs down from the rims.
    float runs = noise_fbm(p.xyz / vec3(2.2, 60.0, 2.2), 3) + 0.5 * noise_value(p.xz / 19.0);
    float varnish = ease(0.72, 0.98, runs + 0.1 * ease(70.0, 105.0, height)) * mix(0.4, 0.85, massive);
    color = mix(color, vec3(0.085, 0.04, 0.04), varnish);

    float loose = ease(0.5, 0.78, level);
    vec3 rubble = mix(formation(height + 6.0), SAND, mix(0.4, 1.0, ease(7.0, 1.0, height)));
    rubble *= mix(0.7 + 0.6 * noise_fbm(p.xyz / 6.0, 3), 1.0, ease(3.0, 0.0, height));
    return vec4(sqrt(mix(color, rubble, loose * 0.85)), loose);
}
