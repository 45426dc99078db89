// The alley's light: the shaft, what the sky and the sunlit cobbles add to it, and the fog.
#pragma once
#include "common/openness.glsl"
#include "kit/layer.glsl"
#include "sun.glsl"

uniform sampler2D shaft; // The mean glow of the shaft, along each ray's way through it.

// Exponential fog. It is dim between the near walls, and bright high up and far off.
vec3 fogged(vec3 light, vec3 dir, float reach) {
    float clarity = haze_clarity(camera_eye, dir, reach), height = camera_eye.y + dir.y * reach;
    float daylight =
        0.025 + 0.14 * square(min(reach / 50.0, 1.3)) + 0.42 * square(min(height / 30.0, 1.3));
    vec2 span = shaft_span(dir);
    float crossed = clamp(reach, span.x, span.y) - span.x;
    float glow = textureLod(shaft, gl_FragCoord.xy / resolution, 0.0).r;
    return mix(haze_color * daylight, light, clarity) + sun_color * (glow * crossed);
}

// The share of the sky that a surface sees: little at the foot of the walls.
float sky_share(vec3 point, vec3 normal) {
    return 0.27 - 0.04 * normal.y - 0.15 * normal.z + 0.8 * square(min(point.y / 26.0, 1.0));
}

// What the pool of sun on the cobbles throws back.
vec3 bounce(vec3 point, vec3 normal) {
    vec3 to_pool = down_shaft(gap.y - 1.2) - point;
    float reach_sq = length_sq(to_pool) + 9.0;
    return sun_color * 0.6 * max(dot(normal, to_pool) * inversesqrt(reach_sq) + 0.25, 0.0) /
           reach_sq;
}

// For the layer: `light`, which leaves `point`, as the eye sees it.
vec4 seen(vec3 light, vec3 point) {
    float reach = distance(point, camera_eye);
    return layer_encode(fogged(light, (point - camera_eye) / reach, reach));
}

// `open` scales all but the sun.
vec3 lit(Material surface, vec3 point, vec3 normal, float sunlit, float open) {
    float sky = sky_share(point, normal) * (0.1 + 0.65 * openness(point, normal));
    return shade(surface, normal, normalize(camera_eye - point), sunlit, open * sky) +
           open * surface.albedo * bounce(point, normal);
}

// Softened over a ring of taps. Bricks on a wall that faces away catch none of it.
float sunlit_on(vec3 point, vec3 normal) {
    vec3 place = sun_view(point + 0.03 * (normal + sun_direction()));
    float sum = 0.0;
    int taps = quality == 0 ? 1 : 4, i = 0;
    do
        sum += sunlit_at(place + vec3(rotate(vec2(0.0015, 0.0), 1.57 * float(i) + 0.4), 0.0));
    while (++i < taps);
    return dot(normal, sun) < 0.0 ? 0.0 : sum / float(taps);
}
