// Lights a facet, and grows it on the screen so that it can smooth its own edges. See world.h.
#include "air.glsl"
#include "kit/buffer.glsl"
#include "kit/line.glsl"
#include "kit/quad.glsl"

out vec4 inset; // Pixels inside the edges ab, bc and ca; and the height, in contours.
out vec4 fill;  // Its light, and its opacity.
out vec4 wire;  // Its light, and its spread in pixels.
flat out vec3 finish; // The facet's diagonal, rock and presence.

vec2 direction(vec2 v) { return v / max(length(v), 1e-6); }

vec3 shade(vec3 point, vec3 normal, float rock) {
    vec3 view = normalize(point - camera_eye), bounce = reflect(view, normal);
    float sunward = max(dot(bounce, normalize(vec3(0.0, 0.25, -1.0))), 0.0);
    float gloss = 0.1 + 0.9 * square(square(1.0 - abs(dot(view, normal))));
    vec3 light = (air(bounce) + ROSE * pow(sunward, 6.0) * (0.2 + 1.3 * dawn)) * gloss * mix(0.6, 0.5, rock);
    float range = distance(point, camera_eye);
    float mist = rock * (1.0 - exp(-range / 520.0)) * (0.06 + 0.8 * exp(-26.0 * point.y / range));
    return mix(light, air(normalize(vec3(view.x, 0.04, view.z))), mist);
}

void main() {
    int first = gl_VertexID / 3 * 4, index = gl_VertexID % 3;
    vec4 a = buffer_fetch(first), b = buffer_fetch(first + 1), c = buffer_fetch(first + 2);
    vec4 glow = buffer_fetch(first + 3);
    mat3 seen = mat3(camera_space(a.xyz), camera_space(b.xyz), camera_space(c.xyz));
    vec3 z = vec3(seen[0].z, seen[1].z, seen[2].z), scale = 1.0 / (max(z, 0.1) * camera_pixel_angle());
    vec2 p = seen[0].xy * scale.x, q = seen[1].xy * scale.y, r = seen[2].xy * scale.z;
    float turn = sign((q - p).x * (r - p).y - (q - p).y * (r - p).x);
    vec2 ab = turn * direction(p - q).yx * vec2(1.0, -1.0), bc = turn * direction(q - r).yx * vec2(1.0, -1.0);
    vec2 ca = turn * direction(r - p).yx * vec2(1.0, -1.0); // All point inward.

    vec3 which = vec3(index == 0, index == 1, index == 2), point = mat3(a.xyz, b.xyz, c.xyz) * which;
    vec2 before = mat3x2(ca, ab, bc) * which, after = mat3x2(ab, bc, ca) * which;
    float radius = 0.0012 / screen_pixel() + mix(0.006, 0.07, c.w) * dot(scale, which), spread = line_spread(radius);
    vec2 at = mat3x2(p, q, r) * which - spread * (before + after) / max(1.0 + dot(before, after), 0.25);
    inset = vec4(dot(at - p, ab), dot(at - q, bc), dot(at - r, ca), 0.6 * point.y);

    vec3 normal = normalize(cross(b.xyz - a.xyz, c.xyz - a.xyz) + 1e-9);
    float sheen = pow(0.5 + 0.5 * sin(5.0 * dot(normal, normalize(point - camera_eye)) + 4.0 * normal.x), 4.0);
    fill = vec4(shade(point, normal, c.w) * a.w + glow.rgb * (1.0 - a.w) * 0.3 * sheen * which.y, a.w);
    wire = vec4(glow.rgb * radius / spread, spread);
    finish = vec3(b.w, c.w, glow.w);
    gl_Position = min(z.x, min(z.y, z.z)) < 0.1 ? QUAD_HIDDEN : quad_position(at * screen_pixel());
}
