// Flat annuli of quads: first the equatorial ring, which outruns the shell, and then the two wisps
// that the pulsar's wind drives outward.
#include "blast.glsl"
#include "ejecta.glsl"
#include "kit/quad.glsl"
#include "lib/noise.glsl"

uniform int ring_quads;
uniform float ring_light;

out vec2 uv;
out float glow, pearls;

void main() {
    uv = 0.5 + 0.5 * quad_corner();
    uv.x = (uv.x + float(quad_index())) / float(ring_quads);
    vec3 point = rotate(vec3(RING_RADIUS, 0.0, 0.0), vec3(0.0, 1.0, 0.0), TAU * uv.x) *
                 mix(RING_EDGES.x, RING_EDGES.y, uv.y);

    // A wisp is born at the pulsar and fades as it grows.
    int ring = int(quad_index()) / ring_quads;
    float life = fract(0.5 * float(ring) + beat / 8.0), size = ring == 0 ? 1.0 : 0.012 + 0.1 * life;

    // The far side is seen through the shell.
    vec3 dir = normalize(radius * point - camera_eye);
    float along = dot(point, dir);
    float hidden = ease(1.15, 0.7, length(point - along * dir)) * step(0.0, along);
    float torn = 0.25 + ease(0.2, 0.7, noise_value(2.5 * point));
    glow = ring == 0 ? (1.0 - hidden) * ring_light * torn
                     : 14.0 * length(beam) * life * square(1.0 - life);
    point.y += 0.035 * (noise_value(3.0 * point) - 0.5);
    if (ring > 0) point = rotate(point, vec3(1.0, 0.0, 0.0), 0.3); // Tipped toward us.
    pearls = float(ring == 0);
    gl_Position = camera_matrix * vec4(point * size * radius, 1.0);
}
