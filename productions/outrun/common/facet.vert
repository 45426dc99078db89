// Lights a facet, and grows it on the screen so that it can smooth its own edges. See world.h.
#include "air.glsl"
#include "kit/buffer.glsl"
#include "kit/line.glsl"
#include "kit/quad.glsl"

out vec3 inset;       // Pixels inside the edges ab, bc and ca.
out vec4 fill;        // Its light, and its opacity.
out vec4 wire;        // Its light, and its spread in pixels.
flat out vec2 finish; // The facet's diagonal and presence.

vec2 left_of(vec2 edge) { return vec2(-edge.y, edge.x) / max(length(edge), 1e-6); }

vec3 shade(vec3 point, vec3 view, vec3 normal, float rock) {
    vec3 bounce = reflect(view, normal);
    float sunward = pow(max(dot(bounce, vec3(0.0, 0.24, -0.97)), 0.0), 6.0);
    float gloss = 0.055 + 0.5 * fourth(1.0 - abs(dot(view, normal)));
    vec3 light = (air(bounce) + ROSE * sunward * (0.2 + 1.3 * dawn)) * gloss;
    light += vec3(0.016, 0.01, 0.08) * square(max(dot(normal, vec3(0.0, 0.6, 0.8)), 0.0));
    float range = distance(point, camera_eye), low = exp(-26.0 * abs(point.y) / range);
    float mist = rock * (1.0 - exp(-range / 520.0)) * (0.06 + 0.8 * low);
    return mix(light, air(normalize(vec3(view.x, 0.04, view.z))), mist);
}

// The car's paint, under the sky and under each gate as it sweeps overhead.
vec3 painted(vec3 paint, vec3 point, vec3 view, vec3 normal) {
    float gates = 0.5 * (story - ROAD - 4.0), lit = step(abs(gates - 6.0), 6.0);
    vec3 to_gate = normalize(vec3(0.0, 4.0, 32.0 * fract(gates) - 16.0) - point);
    vec3 bounce = reflect(view, normal);
    float gate = lit * square(sin(PI * gates)) * fourth(fourth(saturate(dot(bounce, to_gate))));
    float sky = 0.4 * fourth(0.5 + 0.5 * normal.y) + 0.13 * square(saturate(point.y - car.y));
    return paint * sky + vec3(0.1, 0.15, 1.0) * (gate + 0.3 * saturate(0.3 - abs(bounce.y - 0.25)));
}

void main() {
    int first = gl_VertexID / 3 * 4;
    vec4 a = buffer_fetch(first), b = buffer_fetch(first + 1), c = buffer_fetch(first + 2);
    vec4 glow = buffer_fetch(first + 3);
    vec3 u = camera_space(a.xyz), v = camera_space(b.xyz), w = camera_space(c.xyz);
    vec3 scale = 1.0 / (max(vec3(u.z, v.z, w.z), 0.1) * camera_pixel_angle());
    vec2 p = u.xy * scale.x, q = v.xy * scale.y, r = w.xy * scale.z;
    float inward = dot(left_of(q - p), r - p) < 0.0 ? -1.0 : 1.0;
    vec2 ab = inward * left_of(q - p), bc = inward * left_of(r - q), ca = inward * left_of(p - r);

    // Multiplying by `mine` picks this vertex's own of three.
    vec3 mine = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
    vec3 point = mat3(a.xyz, b.xyz, c.xyz) * mine;
    vec2 before = mat3x2(ca, ab, bc) * mine, after = mat3x2(ab, bc, ca) * mine;
    float radius = 0.0012 / screen_pixel() + mix(0.006, 0.07, c.w) * dot(scale, mine);
    float spread = line_spread(radius), mitre = max(1.0 + dot(before, after), 0.25);
    vec2 at = mat3x2(p, q, r) * mine - spread * (before + after) / mitre;
    inset = vec3(dot(at - p, ab), dot(at - q, bc), dot(at - r, ca));

    vec3 normal = normalize(cross(b.xyz - a.xyz, c.xyz - a.xyz) + 1e-9);
    vec3 view = normalize(point - camera_eye);
    float sheen = 0.3 * mine.y * fourth(0.5 + 0.5 * sin(5.0 * dot(normal, view) + 4.0 * normal.x));
    fill = vec4(mix(glow.rgb * sheen, shade(point, view, normal, c.w), a.w), a.w);
    if (a.w == 1.0 && c.w == 0.0) {
        fill.rgb = 0.35 * fill.rgb + painted(glow.rgb, point, view, normal);
        glow.rgb = 0.3 * glow.rgb + vec3(0.02, 0.05, 0.2);
    }
    wire = vec4(glow.rgb * radius / spread, spread);
    finish = vec2(b.w, glow.w);
    gl_Position = min(u.z, min(v.z, w.z)) < 0.1 ? QUAD_HIDDEN : quad_position(at * screen_pixel());
}
