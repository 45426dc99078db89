// The alley's light: the shaft, what the sky and the sunlit cobbles add to it, and the fog.
#pragma once
#include "common/openness.glsl"
#include "common/weather.glsl"
#include "kit/camera.glsl"
#include "kit/layer.glsl"

uniform vec3 gap; // Where the sun comes in.
uniform mat4 sun_matrix;
uniform sampler2DShadow shadow_texture;
uniform sampler2D shaft; // The mean glow of the shaft, along each ray's way through it.

// A point's place in the shadow map.
vec3 sun_view(vec3 point) { return 0.5 + 0.5 * (sun_matrix * vec4(point, 1.0)).xyz; }

float sunlit_at(vec3 place) {
    return max(abs(place.x - 0.5), abs(place.y - 0.5)) < 0.49
               ? textureLod(shadow_texture, place, 0.0)
               : 0.0;
}

// Where a ray from the eye is within the upright slab that holds the shaft, and above the ground.
vec2 shaft_span(vec3 dir) {
    vec3 across = vec3(-sun.z / sun.x, 0.0, 1.0);
    float closing = dot(dir, across);
    vec2 span = (dot(gap - camera_eye, across) + vec2(-0.9, 2.9)) / (closing + 1e-6);
    float end = min(camera_eye.y / max(-dir.y, 1e-3), 24.0);
    return clamp(vec2(min(span.x, span.y), max(span.x, span.y)), 0.0, end);
}

// Exponential fog. It is dim between the near walls, and bright high up and far off.
vec3 fogged(vec3 light, vec3 dir, float reach) {
    float clarity = exp(-1e-3 * haze * reach), height = camera_eye.y + dir.y * reach;
    float daylight = 0.02 + 0.3 * square(min(reach / 50.0, 1.5)) + 0.4 * square(min(height / 26.0, 1.3));
    vec2 span = shaft_span(dir);
    float crossed = clamp(reach, span.x, span.y) - span.x;
    float glow = textureLod(shaft, gl_FragCoord.xy / resolution, 0.0).r;
    return mix(haze_color * daylight, light, clarity) + sun_color * (glow * crossed);
}

// The share of the sky that a surface sees: little at the foot of the walls.
float sky_share(vec3 point, vec3 normal) {
    return 0.16 + 0.03 * normal.y - 0.08 * normal.z + 0.8 * square(min(point.y / 26.0, 1.0));
}

// What the pool of sun on the cobbles throws back.
vec3 bounce(vec3 point, vec3 normal) {
    vec3 to_pool = gap - sun * ((gap.y - 1.2) / sun.y) - point;
    float reach_sq = length_sq(to_pool) + 5.0;
    return sun_color * 0.6 * max(dot(normal, to_pool) * inversesqrt(reach_sq) + 0.25, 0.0) / reach_sq;
}

// For the layer: `light`, which leaves `point`, as the eye sees it.
vec4 seen(vec3 light, vec3 point) {
    float reach = distance(point, camera_eye);
    return layer_encode(fogged(light, (point - camera_eye) / reach, reach));
}

vec3 lit(Material surface, vec3 point, vec3 normal, float sunlit, float open) {
    float sky = sky_share(point, normal) * square(openness(point, normal));
    return shade(surface, normal, normalize(camera_eye - point), sunlit, open * sky) +
           open * surface.albedo * bounce(point, normal);
}

float sunlit_on(vec3 point, vec3 normal) {
    return sunlit_at(sun_view(point + 0.025 * (normal + sun_direction())));
}
