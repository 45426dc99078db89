// The point of light at the heart, which is the star's last and then the pulsar: a square for its
// glow, and a strip for the streak that it leaves in the lens.
#include "blast.glsl"
#include "kit/quad.glsl"

out vec2 corner, offset, uv; // In the quad, from the heart in screen units, and in the frame.
flat out vec3 power;         // Of the glow before the clouds and behind them, and of the streak.

void main() {
    // The beam that points at us dazzles.
    float dazzle = square(square(square(dot(beam, normalize(camera_eye)))));
    float pulsar = dot(beam, beam) * (0.8 + 0.6 * throb()) + 3.0 * dazzle;
    float last = square(square(collapse));
    bool strip = quad_index() == 1u;
    power = strip ? vec3(0.0, 0.0, 0.5 * last + 1.5 * flash)
                  : vec3(2.0 * last, pulsar + 4.0 * heat * step(0.0, age), 0.0);

    corner = quad_corner();
    offset = corner * (strip ? vec2(3.2, 0.12) : vec2(0.45));
    vec2 point = project(vec3(0.0)).xy + offset;
    uv = 0.5 + 0.5 * point / vec2(frame_aspect(), 1.0);
    gl_Position = power.x + power.y + power.z > 0.001 ? quad_position(point) : QUAD_HIDDEN;
}
